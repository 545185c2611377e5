// A battle with round numbers, built from snippets of TOML.
#pragma once

#include "tests/support/reading.hpp"

namespace rollscope::test {

// Fighters get their ids in the order in which they are added.
//
// A member is a warrior of level 1 with 900 HP, 100 MP, 100 attack, no defence and no deftness. The
// first has 999 agility and each later one a third of the one before, so they act in that order.
// It knows no skill unless given some, and is unrestricted, so it may be given any.
//
// A monster is a `dummy`: 9,000 HP, 100 MP, 100 attack, no defence and 1 agility, and it only
// laughs. It chooses late. The battle is scripted.
class Encounter {
public:
    Encounter();

    Encounter& rules(std::string_view fields);
    Encounter& member(std::string_view fields = "");  // Ann, Bob, Cid, Dot
    Encounter& monster(std::string_view fields = ""); // Imp, Imp 2, ...

    // Adds an entry to the content, or merges over the one of that key, such as monsters.dummy.
    Encounter& define(std::string_view collection, std::string_view key, std::string_view fields);

    // The dummies use these skills in order, over and over.
    Encounter& moves(std::string_view skills);

    Checked<Scenario> checked() const { return resolve(written_); }
    Scenario scenario() const { return must(checked()); }
    Timeline play(int rounds = 1, Script script = {});

private:
    Value written_;
    std::size_t members_ = 0;
};

// A file of tests/faults/dq9, as if it were written in that format.
Checked<Scenario> fault(const std::string& name, int format = 1,
                        const std::vector<std::string>& settings = {});

} // namespace rollscope::test
