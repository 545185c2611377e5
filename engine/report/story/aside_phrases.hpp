// The clauses of a sentence whose subject is not a deed.
#pragma once

#include "engine/report/story/deeds.hpp"
#include "engine/report/story/sentence.hpp"

namespace rollscope {

// "Morag regains 12 HP". A deed that is not the sentence's action is named: "from Icebound".
void tell_effects_on_doer(const Deed& deed, const std::string& doer, bool is_action,
                          Sentence& sentence);

void tell_asides(std::span<const Aside> asides, Sentence& sentence);

} // namespace rollscope
