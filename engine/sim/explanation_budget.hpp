// The room that one recording has for explanations: derivations, the candidates of decisions and
// the modifiers of stats. They change nothing in a fight, so no limit on the fight can bound them.
#pragma once

#include "engine/timeline/events.hpp"

namespace rollscope {

class ExplanationBudget {
public:
    static constexpr std::size_t usual_bytes = std::size_t{128} << 20;
    static constexpr const char* left_out = "Not recorded";

    explicit ExplanationBudget(std::size_t bytes = usual_bytes) : bytes_left_(bytes) {}

    // From the first explanation that has no room, each keeps only its result, under `left_out`.
    void admit(EventBody& body);

private:
    bool has_room_for(std::size_t bytes);
    void fit(Steps& steps);
    void fit(std::vector<Alternative>& candidates);
    void fit(std::vector<StatModifier>& modifiers);

    std::size_t bytes_left_;
};

} // namespace rollscope
