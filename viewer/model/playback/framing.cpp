#include "viewer/model/playback/framing.hpp"

#include "engine/base/stopping.hpp"
#include "engine/report/sides.hpp"
#include "viewer/model/playback/cues.hpp"

#include <map>

namespace rollscope::viewer {
namespace {

// Sizes are heights in tile widths, of a picture that has the usual shape.
constexpr double usual_shape = 1.8;
constexpr double shape_in_crowd = 1.6; // between two columns of plates
constexpr double closest_shot = 2.8;
constexpr double widest_shot = 6.4; // that takes in bystanders
constexpr double widest_in_crowd = 3.3;
constexpr double most_slack = 1.25; // a shot is at most this much wider than any part of it needs
constexpr Seconds shortest_shot{1.2};
constexpr Seconds glide{0.8};

double shape_of_shots(const Timeline& timeline) {
    return is_crowded(timeline) ? shape_in_crowd : usual_shape;
}

// Calls `visit(start, part)` for each stretch from a turn or an action to the next.
void for_each_need(const Timeline& timeline, const auto& visit) {
    const Terrain& map = timeline.header().map;
    const double widest = is_crowded(timeline) ? widest_in_crowd : widest_shot;
    std::vector<std::optional<Cell>> cells(timeline.fighters().size());
    std::map<FighterId, Cell> characters; // that stand
    std::optional<BoardRect> involved;
    std::optional<BoardRect> everyone;
    Seconds since{};
    const auto add = [&](std::optional<BoardRect>& part, std::optional<Cell> cell) {
        if (cell && map.contains(*cell))
            part = BoardRect::around(*cell).joined(part.value_or(BoardRect::around(*cell)));
    };
    const auto involve = [&](FighterId id) { add(involved, cells[index(id)]); };
    const auto place = [&](FighterId id, std::optional<Cell> cell) {
        cells[index(id)] = cell;
        involve(id);
        if (cell && is_character(timeline.fighter(id))) characters[id] = *cell;
    };
    const auto cut = [&](Seconds now) {
        const BoardRect core =
            involved.or_else([&] { return everyone; }).value_or(BoardRect::whole(map));
        const BoardRect all = core.joined(everyone.value_or(core));
        visit(std::exchange(since, now),
              core.grown_toward(all.centre(),
                                std::min(all.width(), widest * shape_of_shots(timeline)),
                                std::min(all.height(), widest)));
        involved.reset();
        everyone.reset();
        for (const auto& [id, cell] : characters) add(everyone, cell);
    };
    for (const Fighter& fighter : timeline.header().fighters) place(fighter.id, fighter.cell);
    for (const Event& event : timeline.events()) {
        stop_point();
        std::visit(
            Overloaded{[&](const event::Turn& e) {
                           cut(event.time);
                           involve(e.actor);
                       },
                       [&](const event::Action& e) {
                           cut(event.time);
                           involve(e.actor);
                           add(involved, e.cell);
                       },
                       [&](const event::Move& e) {
                           involve(e.target);
                           for (const Cell cell : e.path) place(e.target, cell);
                       },
                       [&](const event::Hit& e) { involve(e.target); },
                       [&](const event::Heal& e) { involve(e.target); },
                       [&](const event::Damage& e) {
                           if (!timeline.header().is_from_another_engine())
                               return; // its hit has done so
                           involve(e.target);
                           if (e.source) involve(*e.source);
                       },
                       [&](const event::Arrival& e) { place(e.fighter.id, e.fighter.cell); },
                       [&](const event::Revival& e) { place(e.target, cells[index(e.target)]); },
                       [&](const event::Departure& e) { characters.erase(e.target); },
                       [&](const event::Defeat& e) {
                           involve(e.target);
                           characters.erase(e.target);
                       },
                       [](const auto&) {}},
            event.body);
    }
    cut(timeline.length());
}

} // namespace

Framing::Framing(const Timeline& timeline) {
    if (timeline.header().map.empty()) return;
    const auto size_of_shot = [shape = shape_of_shots(timeline)](const BoardRect& part) {
        return std::max({closest_shot, part.height(), part.width() / shape});
    };
    double closest = 0; // that any part of the last shot needs
    for_each_need(timeline, [&](Seconds start, const BoardRect& needed) {
        closest = std::min(closest, size_of_shot(needed));
        if (!shots_.empty()) {
            Shot& last = shots_.back();
            const BoardRect both = last.part.joined(needed);
            if (start - last.start < shortest_shot || size_of_shot(both) <= most_slack * closest) {
                last.part = both;
                return;
            }
        }
        shots_.emplace_back(start, needed);
        closest = size_of_shot(needed);
    });
}

// An edge moves out before its shot starts and in after that, so the shot is always whole in view.
BoardRect Framing::at(Seconds time) const {
    if (shots_.empty()) return {};
    auto shot =
        std::ranges::upper_bound(shots_.begin() + 1, shots_.end(), time - glide, {}, &Shot::start);
    BoardRect part = shot[-1].part;
    for (; shot != shots_.end() && shot->start - glide < time; ++shot) {
        const double age = (time - shot->start).count();
        const auto moved = [&](double from, double to, double outward) {
            const double start = (to - from) * outward > 0 ? -glide.count() : 0;
            return (to - from) * ease(age, start, start + glide.count());
        };
        const BoardRect& from = shot[-1].part;
        const BoardRect& to = shot->part;
        part.min.across += moved(from.min.across, to.min.across, -1);
        part.min.down += moved(from.min.down, to.min.down, -1);
        part.max.across += moved(from.max.across, to.max.across, 1);
        part.max.down += moved(from.max.down, to.max.down, 1);
    }
    return part;
}

} // namespace rollscope::viewer
