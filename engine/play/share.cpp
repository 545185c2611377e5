#include "engine/play/share.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/code_text.hpp"
#include "engine/formats/json.hpp"
#include "engine/play/play.hpp"
#include "engine/replay/difference.hpp"
#include "engine/replay/record.hpp"
#include "engine/scenario/fight_digest.hpp"

#include <algorithm>

namespace rollscope {
namespace {

Timeline annotated(Timeline timeline, std::string branch, EventNotes notes) {
    if (branch.empty() && notes.empty()) return timeline;
    Header header = timeline.header();
    header.branch = std::move(branch);
    header.notes = std::move(notes);
    gather_stray_notes(header.notes, timeline.size());
    return {std::move(header), {timeline.events().begin(), timeline.events().end()}};
}

Checked<LoadedFight> branched(LoadedFight fight, std::span<const std::string> forces) {
    auto made = branch(fight.source.scenario, fight.timeline, forces);
    if (!made) return std::unexpected{std::move(made.error())};
    const auto parting = first_difference(fight.timeline, *made);
    const EventIndex fork = parting ? parting->event : made->size();
    EventNotes notes = fight.timeline.header().notes;
    std::erase_if(notes, [&](const EventNote& note) { return note.event >= fork; });
    if (const auto& playhead = fight.playhead;
        playhead && std::max(playhead->event, playhead->selected.value_or(0)) >= fork)
        fight.playhead.reset();
    fight.timeline = annotated(std::move(*made), "", std::move(notes));
    return fight;
}

} // namespace

Checked<std::string> share_code(const Scenario& scenario, const Timeline& timeline,
                                Annotations annotations) {
    const Header& header = timeline.header();
    SharedFight fight{.seed = header.seed,
                      .forces = header.forces,
                      .branch = std::move(annotations.branch),
                      .notes = std::move(annotations.notes),
                      .playhead = annotations.playhead,
                      .digest = fight_digest(header.fighters, timeline.events())};
    put_scenario(fight, scenario);
    auto code = pack_code(to_json(value_of(fight)));
    if (!code) return refuse({}, "no code can be made: it " + code.error());
    return std::move(*code);
}

Checked<std::string> share_link(std::string_view address, const std::string& code) {
    // Someone may well give a link to another fight for the address.
    address = trimmed(address.substr(0, address.find('#')));
    if (address.empty()) return code;
    if (address.contains(' ') || printable(address) != address)
        return refuse({}, "an address is one word, such as https://example.org/rollscope.html; "
                          "write %20 for a space");
    return std::string{address} + '#' + code;
}

Timeline play_shared(const Scenario& scenario, const SharedFight& fight) {
    Timeline timeline = record(scenario, fight.seed, fight.forces);
    std::vector<Force> fitting = fight.forces;
    const auto is_misfit = [&](const Force& force) {
        return index(force.roll) >= timeline.rolls().size() || !timeline.roll(force.roll).forced;
    };
    if (std::erase_if(fitting, is_misfit) > 0) timeline = record(scenario, fight.seed, fitting);
    return annotated(std::move(timeline), fitting.empty() ? "" : fight.branch, fight.notes);
}

LoadedFight play_code(LoadedScenario code) {
    Timeline timeline = play_shared(code.scenario, *code.shared);
    auto playhead = code.shared->playhead;
    if (playhead) {
        playhead->event = std::min(playhead->event, timeline.size() - 1);
        if (playhead->selected >= timeline.size()) playhead->selected.reset();
    }
    return {std::move(code), std::move(timeline), playhead};
}

Checked<LoadedFight> load_fight(const std::string& name, const FightOptions& options) {
    auto source = load_scenario_or_code(name, options.settings);
    if (!source) return std::unexpected{std::move(source.error())};
    const auto& shared = source->shared;
    const Seed seed = options.seed.value_or(shared ? shared->seed : options.usual_seed);
    if (shared && seed == shared->seed && options.settings.empty()) {
        LoadedFight fight = play_code(std::move(*source));
        if (options.forces.empty()) return fight;
        return branched(std::move(fight), options.forces);
    }
    return play(source->scenario, seed, options.forces).transform([&](Timeline&& timeline) {
        return LoadedFight{std::move(*source), std::move(timeline)};
    });
}

} // namespace rollscope
