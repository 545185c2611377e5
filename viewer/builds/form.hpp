// An editor made from a description of fields, so that every game has one.
#pragma once

#include "engine/scenario/entry_edit.hpp"
#include "viewer/model/document/refit.hpp"
#include "viewer/model/document/session.hpp"
#include "viewer/ui/entry_picker.hpp"

#include <map>
#include <set>

namespace rollscope::viewer {

// A wish to see an entry of the content in its editor.
struct EntryRequest {
    EntryRef entry;
    std::optional<std::size_t> fighter; // that it was reached from
    bool copy = false;                  // a copy of it, which is named first
    PickHandler take;                   // puts the copy where a picker would have put the entry
};

// Rows flow down a scrolling region. An edit waits for `finish`, since it replaces the very
// values that are being drawn.
class Form {
public:
    // The fields of `record`, two to a row where they fit, under their groups' headings.
    // `path` is the record's own, as for --set.
    void fields(const Scenario& scenario, std::span<const Field> described, const Value& record,
                const std::string& path);

    // One field's control, with no label.
    void control(const Scenario& scenario, const Field& field, const Value& value,
                 const std::string& path, Box box);

    // A heading that folds what follows it.
    bool group_is_open(const std::string& path, const std::string& group, bool at_first,
                       std::string_view aside = "");

    void unfold(const std::string& path, const std::string& group) {
        open_groups_[path + ".group." + group] = true;
    }

    // The fields at these paths get a ring, which says that the user has not given them.
    void ring(std::set<std::string> paths) { ringed_ = std::move(paths); }
    static void draw_ring(ImVec2 centre);

    void submit(std::string path, Checked<Scenario> edited);
    void submit(std::string path, Checked<Refit> edited);
    void submit(std::string path, Checked<void> library_change); // which is made already
    void finish(Session& session);

    // The picker is drawn outside any scrolling region.
    // `fighter` is whom it picks for.
    void pick(const Scenario& scenario, Picking picking, std::optional<std::size_t> fighter = {});
    void draw_picker(const Scenario& scenario, const Looks& looks) {
        picker_.draw(scenario, looks);
    }

    // Why the last edit was refused, or what it dropped, if it was to one of these paths. A new
    // one is scrolled to.
    void show_refusal(std::span<const std::string> paths);

    static Box field_row();

    // The way to the editor of an entry, in content/entry_requests.cpp. The button takes its room
    // off the right of `box`; `path` is where the entry is named.
    void pencil(const Scenario& scenario, const std::string& path, Box& box, EntryRef entry);
    void open_entry(EntryRequest request);
    std::optional<EntryRequest> take_entry_request() { return std::exchange(entry_request_, {}); }
    std::optional<std::string> take_sweep_request() { return std::exchange(sweep_request_, {}); }

    // The scenario as it would be with what is being typed into an entry; null if there is none.
    const Scenario* preview() const { return preview_ ? &*preview_ : nullptr; }

    // What `edit` submits, which is taken back. If it submits nothing, that is `scenario`.
    Checked<Scenario> outcome_of(const Scenario& scenario, const std::function<void()>& edit);

private:
    friend class EntryForm;

    void sweep_button(const std::string& path, Box& box);
    bool is_unfolded(const std::string& path, const std::string& group) const;

    // A list of the cases of a variant that can be put at `path`. The new one keeps what it can of
    // `like`.
    void case_menu(const Scenario& scenario, const Field& variant, const Value& like,
                   const std::string& path);
    void draw_adder(const Scenario& scenario, const Field& list, const std::string& id,
                    const std::string& next, Box box);
    void pick_entry(const Scenario& scenario, const Field& reference, const Value& value,
                    const std::string& path);

    void flow(const Scenario& scenario, std::span<const Field> described, const Value& record,
              const std::string& path);
    void labelled(const Scenario& scenario, const Field& field, const Value& value,
                  const std::string& path, Box box);
    void text(const Scenario& scenario, const Field& field, const Value& value,
              const std::string& path, Box box);
    void list(const Scenario& scenario, const Field& field, const Value& value,
              const std::string& path);
    void map(const Scenario& scenario, const Field& field, const Value& value,
             const std::string& path);
    void set(const Scenario& scenario, const std::string& path, Value value);

    std::optional<Scenario> edited_;
    std::shared_ptr<const Matchup> shown_; // a refusal lasts no longer than this
    std::string refused_path_;
    std::string refusal_;
    bool only_dropped_ = false; // the edit was made, and `refusal_` says at what cost
    bool to_reveal_ = false;
    bool library_changed_ = false;
    std::string typing_path_;
    std::string typing_;
    std::string refused_text_; // what was typed into an entry, which stays there to be mended
    std::optional<Scenario> preview_;
    std::optional<EntryRequest> entry_request_;
    std::optional<std::string> sweep_request_;
    std::map<std::string, bool> open_groups_;
    std::set<std::string> ringed_;
    EntryPicker picker_;
};

} // namespace rollscope::viewer
