// The layout of an entry's form: the telling fields first, the rest folded, and parts indented.
#pragma once

#include "viewer/builds/form.hpp"

#include <set>

namespace rollscope::viewer {

class EntryForm {
public:
    // It flows down a scrolling region. Its controls and edits are those of `form`.
    void draw(const Scenario& scenario, const EntryRef& entry, Form& form);

private:
    struct Place {
        const Scenario& scenario;
        Form& form;
        const Value& value;
        std::string path;

        Place member(const std::string& key) const {
            return {scenario, form, value[key], path + "." + key};
        }
    };

    void record(const Place& place, const Field& field);
    void some_fields(const Place& place, std::span<const Field* const> fields);
    void part(const Place& place, const Field& field);
    void items(const Place& place, const Field& list);
    void item(const Place& place, const Field& field, Box head);

    std::string entry_path_;
    std::set<const Field*> common_;
    std::set<std::string> telling_; // by path, so that a field stays where it is when it is reset
};

} // namespace rollscope::viewer
