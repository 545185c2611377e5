// The fields of a Sword x Staff scenario and of its content.
#pragma once

#include "engine/schema/field.hpp"

namespace rollscope::sxs {

Schema schema();

} // namespace rollscope::sxs
