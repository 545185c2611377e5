// The numbers of a scenario that can be turned up and down.
#pragma once

#include "engine/scenario/scenario.hpp"

namespace rollscope {

struct Tunable {
    std::string path; // as for --set
    Field field;
    double value = 0;
    bool left_out = false; // of the scenario, so that `value` is what it comes to
    Origin origin;         // where it was named

    // A hundredth of its value to one digit, or the least step of its field if that is more.
    double step() const;

    // What a player would type for a number, give or take `slack`: 515,000 for 514,873 ± 400.
    double roundest_near(double number, double slack) const;

    std::string text(double number) const;      // "45%", "515,000"
    std::string step_text(double change) const; // "+1 point", "−5,000"
};

// `path` is text whose origin is where it was typed.
Checked<Tunable> tunable_at(const Scenario& scenario, const Value& path);

// The fighter's stats that have a weight, in the order of its sheet.
std::vector<Tunable> stats_of(const Scenario& scenario, std::size_t fighter);

// A stat of this fighter by its key or label, or any number by its path.
Checked<Tunable> tunable_named(const Scenario& scenario, std::size_t fighter, const Value& name);

// The scenario with the nearest number that the field can hold.
Checked<Scenario> with_number(const Scenario& scenario, const Tunable& tunable, double number);
double rounded_for(const Field& field, double number);

// What a fighter's number that is left out comes to, where the fight's header shows it.
std::optional<double> left_out_number(const Scenario& scenario, std::string_view path);

} // namespace rollscope
