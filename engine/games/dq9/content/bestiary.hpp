// What is known of a monster, and what a user must give before it can play.
#pragma once

#include "engine/games/dq9/parts.hpp"

namespace rollscope::dq9 {

// For Game::gap_in: of a monster, and of a preset that is one.
std::optional<EntryGap> gap_in_monster(const Value& content, std::string_view key);
std::optional<EntryGap> gap_in_preset(const Value& content, std::string_view key);

// For a monster that lacks its moves. Each ends with lines to paste.
std::string why_it_cannot_play(const MonsterEntry& monster);
std::string why_it_cannot_arrive(const MonsterEntry& monster, std::string_view skill_name);

Card card_of(const MonsterEntry& monster, const Value& content);

// For Game::spelled_out: its lists as one, by weight.
Value moves_spelled_out(const MonsterEntry& monster);

// For the experience, the gold and every item of the Setup's monsters.
void open_reward_accounts(Setup& setup);

// What each of the list's moves weighs in its draw. Moves that take turns weigh alike.
std::vector<double> weights_in(const WrittenPattern& list);

} // namespace rollscope::dq9
