#include "engine/replay/log_reader/roster.hpp"

#include "engine/base/text.hpp"

#include <fmt/format.h>

namespace rollscope::log_reader {
namespace {

std::string handle_of(const Value& id) {
    return id.is_text() ? '"' + id.text() : std::to_string(id.integer());
}

} // namespace

// A name or an id passes to a newcomer once its bearer has fallen or left.
bool Roster::claim(Bearers& bearers, const std::string& handle, FighterId id) {
    const auto [found, is_new] = bearers.try_emplace(handle, Bearer{id});
    Bearer& bearer = found->second;
    if (!is_new) bearer = {id, bearer.is_shared || (*this)[bearer.id].standing()};
    return !bearer.is_shared;
}

void Roster::add(Tracked fighter, Fields& fields) {
    if (size() == limit::fighter_ids) return fields.over_limit(size(), "fighters in all");
    const auto id = static_cast<FighterId>(size());
    claim(names_, fighter.name, id);
    if (const Value& stated = fields["id"]; stated.is_null())
        ids_.try_emplace(handle_of(index(id)), Bearer{id});
    else if (!stated.is_text() && !stated.is_whole())
        fields.wrong("id", stated, "a whole number or text");
    else if (!claim(ids_, handle_of(stated), id))
        fields.complain(fmt::format("another fighter has the id {}", shown(stated)));
    standing_[index(fighter.side)] += fighter.standing() ? 1 : 0;
    fighters_.push_back(std::move(fighter));
    if (standing_[0] + standing_[1] > limit::fighters)
        fields.over_limit(limit::fighters, "fighters at once");
}

void Roster::set_state(FighterId id, Hp hp, Presence presence) {
    Tracked& fighter = (*this)[id];
    standing_[index(fighter.side)] -= fighter.standing() ? 1 : 0;
    fighter.hp = hp;
    fighter.presence = presence;
    standing_[index(fighter.side)] += fighter.standing() ? 1 : 0;
}

std::optional<FighterId> Roster::returning(const Value& fighter) const {
    const Value& id = member_of(fighter, "id");
    const Bearers& bearers = id.is_null() ? names_ : ids_;
    const auto found =
        bearers.find(id.is_null() ? member_of(fighter, "name").text() : handle_of(id));
    if (found == bearers.end() || found->second.is_shared) return std::nullopt;
    const Tracked& known = (*this)[found->second.id];
    const Value& side = member_of(fighter, "side");
    if (known.presence != Presence::gone ||
        !(side.is_null() || same_word(side.text(), name_of(known.side))))
        return std::nullopt;
    return found->second.id;
}

FighterId Roster::find(std::string_view key, const Value& value, Fields& fields) const {
    if (!value.is_text() && !value.is_whole()) {
        fields.wrong(key, value,
                     value.is_list()
                         ? "one fighter; name each of several in a damage or other event of its own"
                         : "a fighter's name or id");
        return {};
    }
    const auto by_id = ids_.find(handle_of(value));
    if (by_id != ids_.end()) return by_id->second.id;
    const auto by_name = names_.find(value.is_text() ? value.text() : handle_of(value));
    if (by_name != names_.end() && !by_name->second.is_shared) return by_name->second.id;
    const std::string said = fmt::format(R"("{}" is {})", key, shown(value));
    if (by_name != names_.end()) {
        fields.complain(said + R"(, the name of several fighters; give each an "id" and use that)");
    } else if (is_incomplete_) {
        return {};
    } else if (value.is_text()) {
        std::vector<std::string> latest;
        for (std::size_t i = size() - std::min(size(), 2 * limit::fighters); i < size(); ++i)
            latest.push_back(fighters_[i].name);
        fields.complain(fmt::format("{}, but no fighter so far has that name; {}", said,
                                    suggestion(value.text(), latest)));
    } else {
        fields.complain(said + R"(, but no fighter so far has that id; they count from 0, )"
                               R"(unless each fighter gives its own "id")");
    }
    return {};
}

} // namespace rollscope::log_reader
