// What a pasted sheet would make of a fighter, kept up to date as its text is typed.
#pragma once

#include "engine/scenario/sheet/sheet.hpp"
#include "viewer/model/document/refit.hpp"

namespace rollscope::viewer {

class PastedSheet {
public:
    // It reads again only if one of these has changed.
    void follow(const std::string& text, const Scenario& scenario, std::size_t fighter);

    const SheetReading* reading() const { return reading_ ? &*reading_ : nullptr; }
    // The scenario with the sheet, and without what its fighter can then no longer have. Null if
    // nothing was read, or there is a refusal.
    const Refit* result() const { return result_ ? &*result_ : nullptr; }
    const std::string& refusal() const { return refusal_; }

    const std::vector<std::string>& notes() const { return notes_; }     // with what is dropped
    const std::vector<std::string>& example() const { return example_; } // lines that it would read
    std::string summary() const;                                         // "31 read, 2 not read"

private:
    std::string text_;
    std::shared_ptr<const Matchup> matchup_;
    std::size_t fighter_ = 0;

    std::optional<SheetReading> reading_;
    std::optional<Refit> result_;
    std::string refusal_;
    std::vector<std::string> notes_;
    std::vector<std::string> example_;
};

} // namespace rollscope::viewer
