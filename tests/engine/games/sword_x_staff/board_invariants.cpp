#include "tests/engine/games/sword_x_staff/board_invariants.hpp"

#include "engine/grid/cells.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

class BoardWatcher {
public:
    BoardWatcher(const Header& header, bool limited)
        : header_(header), limited_(limited), scene_(Scene::opening(header)),
          move_stat_(std::ranges::find(header.stats, "move", &StatEntry::key) -
                     header.stats.begin()) {}

    // Null if the event breaks nothing.
    const char* breach_by(const Event& now) {
        const char* breach = nullptr;
        if (now.is<event::Turn>()) walked_ = 0;
        if (const auto* move = now.as<event::Move>()) breach = breach_by(*move);
        if (const auto* arrival = now.as<event::Arrival>();
            arrival && !is_open(arrival->fighter.cell.value()))
            breach = "arrives on a cell that is blocked or taken";
        if (const auto* gauge = now.as<event::ResourceChange>();
            gauge && (gauge->now.value < 0 || gauge->now.value > gauge->now.max))
            breach = "puts a gauge out of range";
        scene_.apply(now);
        return breach;
    }

private:
    // A fallen character keeps its cell, and a companion does not.
    bool is_open(Cell cell) const {
        for (std::size_t id = 0; id < scene_.fighters.size(); ++id) {
            const FighterScene& unit = scene_.fighters[id];
            if (unit.cell == cell &&
                (unit.presence == Presence::standing || id < header_.fighters.size()))
                return false;
        }
        return header_.map.contains(cell) && walkable(header_.map[cell]);
    }

    const char* breach_by(const event::Move& move) {
        const FighterScene& mover = scene_[move.target];
        if (mover.presence != Presence::standing) return "moves one who does not stand";
        if (move.path.empty()) return "is a move to nowhere";
        const bool by_steps = move.kind == MoveKind::walk || move.path.size() > 1;
        Cell from = mover.cell.value();
        for (const Cell to : move.path) {
            if (!is_open(to)) return "enters a cell that is blocked or taken";
            if (by_steps && grid::distance(std::exchange(from, to), to) != 1) return "skips a cell";
        }
        if (move.kind != MoveKind::walk || !limited_) return nullptr;
        if (scene_.actor != move.target) return "walks out of turn";
        walked_ += static_cast<double>(move.path.size());
        return walked_ > mover.stats.at(move_stat_).value ? "walks farther than it may" : nullptr;
    }

    const Header& header_;
    bool limited_;
    Scene scene_;
    std::size_t move_stat_;
    double walked_ = 0; // in this turn
};

} // namespace

std::string breach_on_the_board(const Timeline& timeline, bool limited) {
    BoardWatcher watcher{timeline.header(), limited};
    for (EventIndex i = 0; i < timeline.size(); ++i)
        if (const char* breach = watcher.breach_by(timeline[i]))
            return fmt::format("event {} {}", i, breach);
    return "";
}

} // namespace rollscope::test
