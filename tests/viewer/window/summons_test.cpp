// Sword x Staff's fights on the grid in the interface: areas, summons, pets, gauges and choices.
#include "engine/report/sides.hpp"
#include "tests/viewer/window/headless.hpp"
#include "viewer/model/playback/cues.hpp"

using namespace rollscope;
using namespace rollscope::test;

namespace {

std::string id_for(std::string_view kind, FighterId fighter) {
    return std::string{kind} + "." + std::to_string(index(fighter));
}

} // namespace

TEST_CASE("a pet and its gauge show until it takes the board, with a token by its owner's plate") {
    Headless window{"sxs-team", "replay", {1280, 720}};
    viewer::Playback& playback = window.playback();
    const Timeline& timeline = playback.timeline();
    const auto arrivals = indices_of<event::Arrival>(timeline);
    const auto arrival = std::ranges::find_if(arrivals, [&](EventIndex i) {
        const Fighter& come = timeline[i].as<event::Arrival>()->fighter;
        return come.look == timeline.fighter(*come.owner).pet;
    });
    REQUIRE(arrival != arrivals.end());
    const Fighter& adult = timeline[*arrival].as<event::Arrival>()->fighter;

    playback.seek(*arrival - 1);
    window.frame();
    CHECK(Headless::shows(id_for("pet", *adult.owner)));
    CHECK(Headless::shows(id_for("resources", *adult.owner)));
    CHECK_FALSE(Headless::shows(id_for("figure", adult.id)));

    playback.seek(*arrival);
    window.frame();
    CHECK_FALSE(Headless::shows(id_for("pet", *adult.owner)));
    CHECK(Headless::shows(id_for("figure", adult.id)));
    CHECK_FALSE(Headless::shows(id_for("fighter", adult.id)));
    const viewer::Box token = Headless::box_of(id_for("summon", adult.id));
    CHECK(Headless::box_of(id_for("fighter", *adult.owner)).inset(-4).overlaps(token));
    Headless::click(id_for("summon", adult.id));
    window.settle();
    CHECK(playback.selected_fighter() == adult.id);
}

TEST_CASE("all eight characters keep a plate and a lane, and each summon's lane unfolds from its "
          "owner's") {
    Headless window{"sxs-team", "replay", {1280, 720}};
    const Timeline& timeline = window.playback().timeline();
    window.playback().seek(indices_of<event::Arrival>(timeline).back());
    window.frame();
    for (const Fighter& fighter : timeline.header().fighters) {
        CHECK(Headless::box_of(id_for("fighter", fighter.id)).height() >= 20);
        CHECK(Headless::shows(id_for("lane", fighter.id)));
    }
    const Fighter& summon = timeline.fighters()[timeline.header().fighters.size()];
    CHECK_FALSE(Headless::shows(id_for("lane", summon.id)));
    Headless::press(ImGuiKey_4);
    window.settle();
    if (!Headless::shows(id_for("lane", summon.id))) {
        Headless::click(id_for("lane", credited(summon)) + ".fold");
        window.settle();
    }
    CHECK(Headless::box_of(id_for("lane", summon.id)).min.y >
          Headless::box_of(id_for("lane", credited(summon))).min.y);
}

TEST_CASE("in a crowd whoever acts is large and named, and no fighter has more than two numbers") {
    Headless window{"sxs-team", "replay", {1280, 720}};
    const Timeline& timeline = window.playback().timeline();
    for (const Passage& passage : window.playback().recording()->commentary) {
        CAPTURE(passage.last);
        window.playback().seek(passage.last);
        window.frame();
        const auto actor = passage.actor;
        if (actor && is_character(timeline.fighter(*actor)) &&
            Headless::shows(id_for("figure", *actor)))
            REQUIRE(Headless::box_of(id_for("figure", *actor)).height() >= 36);
        if (const auto focus = viewer::fighter_in_focus(window.playback());
            focus && window.playback().scene()[*focus].presence == Presence::standing &&
            Headless::shows(id_for("figure", *focus)))
            REQUIRE(Headless::shows(id_for("name", *focus)));
        std::map<FighterId, int> numbers;
        for (const viewer::HitMark& mark : window.playback().tracks().impacts)
            if (mark.event <= passage.last && mark.event + 200 > passage.last &&
                Headless::shows("number." + std::to_string(mark.event)))
                REQUIRE(++numbers[mark.target] <= 2);
    }
}

TEST_CASE("the cells of a hit light up as it lands, and not before") {
    Headless window{"sxs-grid-duel", "replay", {1280, 720}};
    const auto impacts = indices_of<event::Impact>(window.playback().timeline());
    REQUIRE_FALSE(impacts.empty());
    for (const EventIndex impact : impacts) {
        if (window.playback().timeline()[impact].as<event::Impact>()->cells.empty()) continue;
        const std::string id = "impact." + std::to_string(impact);
        window.playback().seek(impact - 1);
        window.frame();
        REQUIRE_FALSE(Headless::shows(id));
        window.playback().seek(impact);
        window.frame();
        REQUIRE(Headless::shows(id));
    }
}

TEST_CASE("a duel on the grid keeps both fighters large and in view, with both rows of skills") {
    Headless window{"sxs-grid-duel", "replay", {1280, 720}};
    for (const EventIndex action : indices_of<event::Action>(window.playback().timeline())) {
        CAPTURE(action);
        window.playback().seek(action);
        window.frame();
        for (const std::string fighter : {"0", "1"}) {
            REQUIRE(Headless::box_of("figure." + fighter).height() >= 40);
            REQUIRE(Headless::shows("skill." + fighter + ".0"));
        }
    }
}

TEST_CASE("each cast and each walk to it on the grid leads to the decision that names its skill") {
    Headless window{"sxs-team", "replay", {1920, 1080}};
    const Timeline& timeline = window.playback().timeline();
    std::optional<EventIndex> contested;
    for (const EventIndex i : indices_of<event::Action>(timeline)) {
        if (timeline[i].as<event::Action>()->kind != ActionKind::cast ||
            !timeline.enclosing<event::Turn>(i))
            continue;
        CAPTURE(i);
        const event::Decision* decision = viewer::decision_behind(timeline, i);
        REQUIRE(decision);
        REQUIRE(decision->choice.starts_with(timeline.card_of(i)->name));
        if (decision->candidates.size() > 1 && !contested) contested = i;
    }
    int walks = 0;
    for (const EventIndex i : indices_of<event::Move>(timeline))
        if (const auto* decision = viewer::decision_behind(timeline, i))
            walks +=
                decision->choice.ends_with(cell_text(timeline[i].as<event::Move>()->path.back()))
                    ? 1
                    : 0;
    CHECK(walks > 0);
    REQUIRE(contested);
    window.playback().inspect(*contested);
    window.settle();
    CHECK(Headless::shows("alternative.1"));
}
