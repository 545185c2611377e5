// The searchable list from which entries of a game's content are picked, with the card beside it.
#pragma once

#include "viewer/model/document/offers.hpp"
#include "viewer/model/playback/looks.hpp"
#include "viewer/ui/box.hpp"

#include <functional>

namespace rollscope::viewer {

using PickHandler = std::function<void(const Scenario&, const std::string& key)>;

// It has `take`, or for a list in which several are ticked `take_ticked`.
struct Picking {
    std::string title;
    Offers offers;
    Side side = Side::left; // whose colour the portraits have
    std::string current;    // the key that it starts on
    std::string place;      // that the list starts narrowed to
    std::string emptying;   // the label of a button that picks an empty key, if there is to be one
    PickHandler take;
    std::function<void(const Scenario&, const std::vector<std::string>& keys)> take_ticked;
    PickHandler copy;        // for "Copy and edit", which the Form adds to its pickers
    bool only_lists = false; // so that it does not
};

class EntryPicker {
public:
    // It closes if the scenario changes meanwhile, as when its file does.
    void ask(const Scenario& scenario, Picking picking);
    void draw(const Scenario& scenario, const Looks& looks);
    bool is_open() const { return picking_.has_value(); }

private:
    void draw_content(Box box, const Looks& looks);
    void draw_head(Box row);
    void draw_places(Box& box);
    void draw_tick_buttons(Box row);
    void draw_list(Box box, const Looks& looks);
    void draw_row(Box row, const Offer& offer, const Looks& looks) const;
    void draw_copy_button(Box box, const Offer& offer);
    void show_offer(const Offer& offer, const Looks& looks) const;
    void search_again();
    void choose(Offer& offer);
    void count();

    std::optional<Picking> picking_;
    std::shared_ptr<const Matchup> asked_of_;
    bool to_open_ = false;
    bool has_cards_ = false; // some offer has more to show than its name
    bool has_looks_ = false;
    std::string search_;
    std::vector<std::size_t> matches_;
    std::string tally_;       // "55 complete of 315"
    std::size_t pointed_ = 0; // among the matches
    bool to_reveal_ = false;
    bool to_copy_ = false;              // the answer
    std::optional<std::string> answer_; // the key; any text where several are ticked
};

} // namespace rollscope::viewer
