// The commands of `rollscope`, one file each.
#pragma once

#include "engine/cli/options.hpp"

namespace rollscope::cli {

Subcommand calc_command();
Subcommand characters_command();
Subcommand check_command();
Subcommand clip_command();
Subcommand compare_command();
Subcommand diff_command();
Subcommand find_command();
Subcommand list_command();
Subcommand luck_command();
Subcommand matrix_command();
Subcommand merge_command();
Subcommand new_command();
Subcommand odds_command();
Subcommand optimize_command();
Subcommand play_command();
Subcommand seen_command();
Subcommand share_command();
Subcommand sheet_command();
Subcommand show_command();
Subcommand verify_command();
Subcommand view_command();
Subcommand weights_command();
Subcommand why_command();

} // namespace rollscope::cli
