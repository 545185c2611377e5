// Fights for the tests of the viewer's model.
#pragma once

#include "tests/support/fights.hpp"
#include "viewer/model/document/session.hpp"

namespace rollscope::test {

inline viewer::Playback playback_of(Timeline timeline) {
    return viewer::Playback{std::make_shared<const viewer::Recording>(std::move(timeline))};
}

inline viewer::Playback duel_playback(Seed seed = 1) {
    return playback_of(play(shipped("sxs-duel"), seed));
}

// Eclipse Slash against Divine Wrath, with no Charm and every open roll failed unless scripted.
inline viewer::Playback bare_playback(Script script = {}) {
    return playback_of(scripted(
        shipped("sxs-duel", {"fighters.0.techniques=[eclipse-slash]", "fighters.0.charms=[]",
                             "fighters.1.techniques=[divine-wrath]", "fighters.1.charms=[]",
                             "rules.round_cap=4"}),
        std::move(script)));
}

// For a fight of ours whose events a test writes out: Ann on the left, and Bob on the right.
inline Header two_fighters(Hp hp) {
    return {.fighters = {{FighterId{0}, "Ann", Side::left, hp, hp},
                         {FighterId{1}, "Bob", Side::right, hp, hp}},
            .scenario = Value::Table{}};
}

inline void settle(viewer::Session& session) {
    while (session.poll() || session.busy()) std::this_thread::yield();
}

inline const viewer::Block& first_block(const viewer::Playback& playback, std::string_view key) {
    const auto& blocks = playback.tracks().blocks;
    const auto found = std::ranges::find(blocks, key, &viewer::Block::key);
    REQUIRE(found != blocks.end());
    return *found;
}

} // namespace rollscope::test
