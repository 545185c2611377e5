// Deeds put into the clauses of a sentence.
#pragma once

#include "engine/report/story/deeds.hpp"
#include "engine/report/story/sentence.hpp"

namespace rollscope {

// With an `action`, the first of the deeds is that action's.
Sentence sentence_about(const Timeline& timeline, const Deeds& deeds,
                        std::optional<EventIndex> action);

// "Berserker uses Eclipse Slash", which gives nothing away.
std::string opening_of(const Timeline& timeline, EventIndex action);

} // namespace rollscope
