// The vector figures of fighters and the colours of elements, as assets/looks describes them.
#pragma once

#include "viewer/model/playback/look.hpp"

#include <memory>

namespace rollscope::viewer {

// A fight shows a few of some hundreds of looks, so each is made when first asked for. One `Looks`
// therefore serves one thread; a copy may serve another.
class Looks {
public:
    static Checked<Looks> load();

    // The look called "plain" stands in for one that is not known or cannot be made.
    const Look& operator[](const std::string& key) const;
    bool has(const std::string& key) const;

    // What stands on each cell that a status lies on, such as a flame. Null for one that has none.
    const Look* ground(const std::string& status) const;

    std::optional<std::uint32_t> element_rgb(const std::string& element) const;

    // What is wrong with any of the figures. It makes them all, which is slow.
    Problems problems() const;

private:
    using Made = std::map<std::string, std::optional<Look>>;

    const Look* find(Made& made, std::string_view table, const std::string& key) const;

    std::shared_ptr<const Value> written_;
    mutable Made looks_;
    mutable Made grounds_;
    std::map<std::string, std::uint32_t> elements_;
};

} // namespace rollscope::viewer
