// The commands of `rollscope`, one file each.
#pragma once

#include "engine/cli/options.hpp"

namespace rollscope::cli {

Command calc_command();
Command check_command();
Command compare_command();
Command find_command();
Command list_command();
Command luck_command();
Command matrix_command();
Command merge_command();
Command new_command();
Command odds_command();
Command optimize_command();
Command play_command();
Command show_command();
Command verify_command();
Command view_command();
Command weights_command();

} // namespace rollscope::cli
