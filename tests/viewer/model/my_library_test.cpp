// The window's view of the library, and what a character owns in the window's search.
#include "engine/scenario/edit.hpp"
#include "engine/scenario/library/characters.hpp"
#include "tests/support/library.hpp"
#include "tests/support/reading.hpp"
#include "viewer/model/document/my_library.hpp"
#include "viewer/model/jobs/search_form.hpp"

namespace rollscope::test {
namespace {

TEST_CASE("the window's library notices another window, and undoes only its own changes") {
    viewer::MyLibrary library;
    const LibraryItem blade = character_from(shipped("bloodwars-duel"), 0);
    must(library.change("Added Blade", adding({blade})));
    must(library.change("Removed Blade", removing(library.get().items.at(0))));
    CHECK(library.undo_label() == "Removed Blade");
    must(library.undo());
    must(library.undo());
    CHECK(library.get().items.empty());
    must(library.redo());

    const std::uint64_t seen = library.revision();
    library.refresh();
    CHECK(library.revision() == seen);
    must(change_library(owning(library.get().items.at(0), table("weapons = []"))));
    CHECK(library.refresh().items.at(0).entry["owns"].is_table());
    CHECK(library.revision() != seen);
    CHECK(refusal(library.undo()).contains("has been edited"));
    CHECK(library.get().items.size() == 1);
    CHECK(library.undo_label().empty());
}

TEST_CASE("an undo that could not be written can be tried again, and items outlast a change") {
    const OwnLibrary home;
    viewer::MyLibrary library;
    must(library.change("Added Blade", adding({character_from(shipped("bloodwars-duel"), 0)})));
    const LibraryItem& held = library.get().items.at(0);
    const std::string in_the_way = home.write("removed", "");
    CHECK_FALSE(library.undo());
    std::filesystem::remove(in_the_way);
    must(library.undo());
    CHECK(library.get().items.empty());
    CHECK(held.name() == "Blade");
}

TEST_CASE("the ticks of the window's search begin as what the character owns") {
    const Scenario duel = shipped("bloodwars-duel");
    LibraryItem blade = character_from(duel, 0);
    blade.entry.set("owns", table("weapons = [\"katana\"]"));
    must(change_library(adding({blade})));
    const Scenario scenario = must(with_preset(duel, 0, "my/Blade"));
    viewer::SearchForm form;
    form.follow(scenario, 0);

    const SlotChoices& weapons = form.space()->all_choices()[0];
    Texts ticked;
    for (std::size_t i = 0; i < weapons.pieces.size(); ++i)
        if (form.owned(weapons, i)) ticked.push_back(weapons.pieces[i].value["item"].text());
    CHECK(std::set<std::string>{ticked.begin(), ticked.end()} ==
          std::set<std::string>{"katana", "thunderfist", "wakizashi"});
    const auto searched = [&] {
        return must(LoadoutSpace::of(scenario, 0, must(form.request(scenario, {}, 10'000)).limits));
    };
    CHECK(searched().stock() == Stock::owned);
    CHECK(searched().all_choices()[0].pieces.size() == 3);

    for (std::size_t i = 0; i < weapons.pieces.size(); ++i) form.set_owned(weapons, i, true);
    CHECK(searched().stock() == Stock::given);
    CHECK(searched().all_choices()[0].pieces.size() == weapons.pieces.size());
}

} // namespace
} // namespace rollscope::test
