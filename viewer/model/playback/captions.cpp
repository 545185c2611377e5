#include "viewer/model/playback/captions.hpp"

#include "viewer/model/playback/cues.hpp"

#include <ranges>

namespace rollscope::viewer {
namespace {

// In seconds.
constexpr double spotlight_life = 1.3;
constexpr double moment_life = 3;
constexpr double save_life = 4.5; // it is rare, and decides fights
constexpr double caption_fade = 0.25;
constexpr double shortest_note = 3;
constexpr double longest_note = 20;
constexpr double note_letters_a_second = 15;

constexpr std::size_t most_captions = 8;
constexpr std::size_t moments_remembered = 256;

double age_of(const Playback& playback, EventIndex event) {
    return (playback.playhead().time - Seconds{playback.timeline()[event].time}).count();
}

// Of a list in order of event: those that have happened, newest first, up to `most`.
template <class Item>
auto newest_first(std::span<const Item> items, const Playback& playback, std::size_t most,
                  EventIndex Item::* key = &Item::event) {
    return up_to_event(items, playback.playhead().event, key) | std::views::reverse |
           std::views::take(playback.before_first_event() ? 0 : most);
}

int gravity_of(MomentKind kind) {
    switch (kind) {
    case MomentKind::save: return 4;
    case MomentKind::fall: return 3;
    case MomentKind::revival: return 2;
    case MomentKind::turning_point: return 1;
    case MomentKind::lost_turn: break;
    }
    return 0;
}

} // namespace

std::vector<CommentaryLine> commentary_at(const Playback& playback, std::size_t most) {
    std::vector<CommentaryLine> lines;
    for (const Passage& passage : newest_first<Passage>(playback.recording()->commentary, playback,
                                                        most + 1, &Passage::first)) {
        const bool finished = passage.last <= playback.playhead().event;
        const std::string& text = finished ? passage.sentence : passage.opening;
        if (!text.empty() && lines.size() < most) lines.emplace_back(text, passage.actor, finished);
    }
    return lines;
}

std::vector<MomentCaption> moments_at(const Playback& playback) {
    std::vector<MomentCaption> captions;
    for (const Moment& moment : newest_first(playback.moments(), playback, most_captions)) {
        const double age = age_of(playback, moment.event);
        const double life = moment.kind == MomentKind::save ? save_life : moment_life;
        if (age < life)
            captions.emplace_back(&moment, 1 - ease(age, life - caption_fade, life),
                                  1 - ease(age, spotlight_life - caption_fade, spotlight_life));
    }
    std::ranges::stable_sort(captions, std::greater{}, [&](const MomentCaption& caption) {
        const bool fresh = caption.spotlight > 0;
        return std::tuple{caption.moment->event == playback.playhead().event &&
                              age_of(playback, caption.moment->event) == 0,
                          fresh, gravity_of(caption.moment->kind)};
    });
    return captions;
}

bool has_been_saved(const Playback& playback, FighterId fighter) {
    return std::ranges::any_of(
        newest_first(playback.moments(), playback, moments_remembered), [&](const Moment& moment) {
            return moment.kind == MomentKind::save && moment.fighter == fighter;
        });
}

std::vector<NoteCaption> notes_at(const Playback& playback) {
    std::vector<NoteCaption> captions;
    for (const EventNote& note : newest_first(playback.notes(), playback, most_captions)) {
        const double age = age_of(playback, note.event);
        const double life =
            std::min(longest_note, shortest_note + letters_to_read(note) / note_letters_a_second);
        if (age < life) captions.emplace_back(note.text, 1 - ease(age, life - caption_fade, life));
    }
    return captions;
}

} // namespace rollscope::viewer
