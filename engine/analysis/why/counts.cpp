#include "engine/analysis/why/counts.hpp"

#include <algorithm>

namespace rollscope::why {

std::optional<FightCounts::Text> FightCounts::keep(std::string_view text) {
    std::size_t at = std::string_view{letters_.data(), letters_used_}.find(text);
    if (at == std::string_view::npos) {
        if (text.size() > letters_.size() - letters_used_) return std::nullopt;
        at = letters_used_;
        std::ranges::copy(text, letters_.begin() + letters_used_);
        letters_used_ = static_cast<std::uint16_t>(at + text.size());
    }
    return Text{static_cast<std::uint16_t>(at), static_cast<std::uint16_t>(text.size())};
}

void FightCounts::add(const Count& count) {
    const auto key = keep(count.subject.key);
    const auto detail = keep(count.subject.detail);
    if (!key || !detail || size_ == counts_.size()) return;
    counts_[size_++] = {.amount = count.amount,
                        .event = static_cast<std::uint32_t>(count.event),
                        .key = *key,
                        .detail = *detail,
                        .fighter = count.subject.fighter,
                        .whose = count.subject.whose,
                        .topic = count.topic};
}

FightCounts::Count FightCounts::operator[](std::size_t i) const {
    const Packed& one = counts_[i];
    const auto text = [&](Text kept) { return std::string{letters_.data() + kept.at, kept.size}; };
    return {one.topic,
            {one.whose, one.fighter, text(one.key), text(one.detail)},
            one.amount,
            one.event};
}

} // namespace rollscope::why
