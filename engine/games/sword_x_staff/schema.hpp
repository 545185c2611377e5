// The fields of a Sword x Staff scenario and of its content.
#pragma once

#include "engine/core/field.hpp"

namespace rollscope::sxs {

Schema schema();

} // namespace rollscope::sxs
