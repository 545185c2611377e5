// The fight that the Session sets beside the one on show.
#include "engine/play/play.hpp"
#include "engine/scenario/loading.hpp"
#include "viewer/model/document/session.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

// A fight that has notes stays in the list. A copy of them would bring back one that was deleted.
Branch without_notes(Branch listed) {
    listed.notes = listed.saved_notes = {};
    return listed;
}

LogLines log_lines_of(const Recording& fight) {
    return fight.log ? LogLines{fight.log->text, fight.log->lines} : LogLines{};
}

} // namespace

std::optional<DashedFight> Session::dashed() const {
    const Branch& shown = branches_.current();
    DashedFight dashed;
    if (pin_ && pin_->recording != shown.recording) {
        dashed = {.recording = pin_->recording, .name = pin_->name, .pinned = true};
        if (const std::string& title = pin_->recording->timeline.header().title;
            title != shown.recording->timeline.header().title)
            dashed.name += " · " + title;
    } else if (const auto parent = branches_.position_of(shown.parent)) {
        dashed = {shown.parent, branches_.all()[*parent].label(), shown.fork};
    } else {
        return std::nullopt;
    }
    if (compared_ == std::pair{shown.recording, dashed.recording})
        dashed.divergence = comparing_.answer();
    if (dashed.pinned && dashed.divergence && dashed.divergence->first)
        dashed.fork =
            std::min({dashed.divergence->first->difference.event,
                      shown.recording->timeline.size() - 1, dashed.recording->timeline.size() - 1});
    return dashed;
}

bool Session::compare_with_dashed() {
    const auto beside = dashed();
    const auto pair = beside ? std::pair{branches_.current().recording, beside->recording}
                             : decltype(compared_){};
    if (std::exchange(compared_, pair) != pair) {
        comparing_.forget();
        if (beside)
            comparing_.start([pair](const Workers&, const auto&) {
                return divergence_of(pair.first->timeline, pair.second->timeline,
                                     {log_lines_of(*pair.first), log_lines_of(*pair.second)});
            });
    }
    if (!comparing_.busy()) return false;
    comparing_.poll();
    return !comparing_.busy();
}

void Session::pin_shown() {
    pinning_.forget();
    pin_ = without_notes(branches_.current());
}

void Session::pin_seed(Seed seed) {
    if (!opened_.scenario) return tell_why_no_seeds();
    pinning_.start([scenario = *opened_.scenario, seed](const Workers&, const auto&) -> Completion {
        const Branch fight{fmt::format("Seed {}", seed),
                           std::make_shared<const Recording>(play(scenario, seed), scenario)};
        return [fight](Session& session) { session.pin_ = fight; };
    });
}

void Session::pin_file(std::string name) {
    pinning_.start([request = OpenRequest{.name = std::move(name), .seed = seed()}](
                       const Workers& workers, const auto&) -> Completion {
        const std::string what = is_code(request.name) ? "The code" : "The file";
        return [opened = open_file(request, workers), what](Session& session) {
            if (!opened) return session.complain(what + " cannot be pinned", opened.error());
            if (opened->recording->is_stand_in())
                return session.complain(what + " cannot be pinned", {*opened->flaw});
            session.pin_ =
                Branch{opened->code.empty() ? opened->file.filename().string() : "Shared fight",
                       opened->recording};
            session.tell_if_changed(*opened->recording);
            if (opened->flaw)
                session.complain("The replay is damaged; the part that reads is pinned",
                                 {*opened->flaw});
        };
    });
}

void Session::unpin() {
    pinning_.forget();
    pin_.reset();
}

void Session::swap_with_pin() {
    if (!pin_ || pin_->recording == playback_.recording()) return;
    const Seconds time = playback_.playhead().time;
    branches_.bring_in(std::exchange(*pin_, without_notes(branches_.current())));
    show_branch(0);
    playback_.deselect();
    playback_.seek(time);
}

// The list of fights is about to go, and with it any notes that the user chose not to save.
void Session::carry_pin_to(const Recording& next) {
    if (!pin_) return;
    if (pin_->recording->timeline.header().game != next.timeline.header().game) return unpin();
    if (const auto listed = branches_.position_of(pin_->recording)) pin_ = branches_.all()[*listed];
    pin_->notes = pin_->saved_notes;
}

} // namespace rollscope::viewer
