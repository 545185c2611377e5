// The content that an item of the library carries in its own file.
#pragma once

#include "engine/scenario/library/library.hpp"

namespace rollscope {

// All fighters share one content, so what the item carries in place of an entry of the library gets
// a key that means nothing else to the library or to `others`, and the item's references follow.
void set_carried_apart(LibraryItem& item, const Library& library,
                       std::span<const LibraryItem> others = {});

} // namespace rollscope
