// The inspector's first page: an event, the rolls behind it, and how its figure was worked out.
#pragma once

#include "viewer/model/playback/playback.hpp"

namespace rollscope::viewer {

class EventPage {
public:
    // Turns to what the playback inspects. The rest speak of that.
    void follow(const Playback& playback);

    // The roll that is shown in full, if one is.
    const event::Roll* open_roll() const;

    // It flows down a scrolling region.
    void show(Playback& playback);

private:
    struct RollRows {
        std::vector<EventIndex> rolls;
        std::vector<EventIndex> foremost; // those that show until the list is unfolded
        bool several_rollers = false;     // so each row needs a name
        bool unfolded = false;
    };

    RollRows rows_of(const Playback& playback, std::vector<EventIndex> rolls) const;
    std::optional<EventIndex> show_rows(const std::string& id, RollRows& rows);
    void show_roll(Playback& playback);
    void show_event(Playback& playback);

    std::shared_ptr<const Recording> recording_;
    std::optional<EventIndex> subject_;
    std::optional<EventIndex> open_;
    const event::Decision* decision_ = nullptr; // that the subject is, or came of
    RollRows behind_;
    RollRows within_; // an action's own, those that were in doubt
};

} // namespace rollscope::viewer
