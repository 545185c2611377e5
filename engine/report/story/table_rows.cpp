#include "engine/report/story/table_rows.hpp"

#include "engine/base/stopping.hpp"
#include "engine/report/story/commentary.hpp"
#include "engine/report/wording.hpp"

#include <map>

namespace rollscope {
namespace {

class TableMaker {
public:
    explicit TableMaker(const Timeline& timeline) : timeline_(timeline) {}

    std::vector<TableRow> run() && {
        const std::vector<HpChange> changes = hp_changes(timeline_);
        auto change = changes.begin();
        for (const EventSpan stretch : stretches_of(timeline_)) {
            begin(stretch.first);
            for (; change != changes.end() && change->event <= stretch.last; ++change)
                take(*change);
            if (action_row_ && !rows_[*action_row_].change) note_miss(stretch);
        }
        return std::move(rows_);
    }

private:
    TableRow& add(EventIndex event, std::optional<FighterId> actor, std::string skill) {
        return rows_.emplace_back(event, turn_ ? turn_->clock : std::nullopt,
                                  turn_ ? turn_->number : 0, actor, std::move(skill));
    }

    void begin(EventIndex first) {
        open_.clear();
        action_row_.reset();
        if (timeline_[first].is<event::Round, event::Turn>())
            turn_ = timeline_[first].as<event::Turn>();
        const auto* action = timeline_[first].as<event::Action>();
        if (!action) return;
        const std::string name = name_at(timeline_, first);
        if (action->kind == ActionKind::cast) action_row_ = rows_.size();
        add(first, action->actor, action_row_ ? name : "(" + name + ")").is_action = true;
    }

    void note_miss(EventSpan stretch) {
        for (EventIndex i = stretch.last; i > stretch.first; --i)
            if (const auto* miss = timeline_[i].as<event::Miss>()) rows_[*action_row_].miss = *miss;
    }

    TableRow& row_for(const HpChange& change) {
        const TableRow* action = action_row_ ? &rows_[*action_row_] : nullptr;
        const auto source =
            change.kind == HpChangeKind::revival && action ? action->actor : change.source;
        const bool own = action && source == action->actor &&
                         (!is_set_off(change) || (change.is_loss() && change.target != source));
        const std::string skill = own ? action->skill : blow_name(timeline_, change);
        if (const auto open = open_.find(change.target); open != open_.end())
            if (TableRow& row = rows_[open->second];
                row.actor == source && row.skill == skill && row.change->kind == change.kind)
                return row;
        const bool fills_action = own && !action->change && !open_.contains(change.target);
        open_[change.target] = fills_action ? *action_row_ : rows_.size();
        return fills_action ? rows_[*action_row_] : add(change.event, source, skill);
    }

    bool is_set_off(const HpChange& change) const {
        return comes_of_passive(timeline_, change.event);
    }

    void take(const HpChange& change) {
        stop_point();
        TableRow& row = row_for(change);
        HpChange sum = change;
        if (row.change) {
            sum.amount += row.change->amount;
            sum.absorbed += row.change->absorbed;
            sum.before = row.change->before;
        }
        row.change = sum;
        const auto* damage = timeline_[change.event].as<event::Damage>();
        const bool of_action = action_row_ && row.skill == rows_[*action_row_].skill;
        if (!damage || (of_action && is_set_off(change))) return;
        ++row.hits;
        row.criticals += damage->critical ? 1 : 0;
        row.blocks += damage->blocked ? 1 : 0;
    }

    const Timeline& timeline_;
    std::vector<TableRow> rows_;
    const event::Turn* turn_ = nullptr;
    std::optional<std::size_t> action_row_;
    std::map<FighterId, std::size_t> open_; // each target's last row in this stretch
};

} // namespace

std::vector<TableRow> table_rows(const Timeline& timeline) { return TableMaker{timeline}.run(); }

} // namespace rollscope
