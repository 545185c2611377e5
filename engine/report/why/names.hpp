// What the subjects of counts are called in sentences about one fighter.
#pragma once

#include "engine/analysis/why/why.hpp"
#include "engine/timeline/timeline.hpp"

namespace rollscope {

class WhyNames {
public:
    WhyNames(const Scenario& scenario, std::size_t fighter);

    const Header& header() const { return cards_.header(); }
    const Fighter& me() const { return cards_.fighters()[fighter_]; }
    bool is_me(const WhySubject& subject) const;

    std::string side(Side which) const;                 // "Archmage", "the other side"
    std::string who(const WhySubject& subject) const;   // one fighter
    std::string entry(const WhySubject& subject) const; // a skill or a passive
    std::string status(const WhySubject& subject) const;

    // "Archmage's Fireball", or only "Fireball" when what is named `before` it is Archmage's too.
    std::string source(const WhySubject& subject, const WhySubject* before = nullptr) const;

    // "its critical hit rate", "Archmage's status landing rate for Stun"
    std::string rate_of(const WhySubject& roll) const;

private:
    Timeline cards_; // with no events, for the names in its header
    std::size_t fighter_;
};

} // namespace rollscope
