#include "engine/scenario/shared_page.hpp"

#include "engine/base/text.hpp"
#include "engine/platform/web_page.hpp"
#include "engine/scenario/file_kinds.hpp"

namespace rollscope {
namespace {

// This program is itself inside the page, so it must not hold the whole of the empty element.
constexpr std::string_view before_code = R"(<meta name="rollscope-fight" content=")";

} // namespace

bool is_page_name(const std::filesystem::path& path) {
    const std::string ending = lower_case(path.extension().string());
    return ending == ".html" || ending == ".htm";
}

bool is_packed_log(std::string_view code) {
    return code.starts_with(packed_log_prefix) &&
           code.substr(packed_log_prefix.size()).starts_with("rs1.");
}

Checked<std::string> page_with_code(std::string page, std::string_view code) {
    const std::string empty_element = std::string{before_code} + "\">";
    const std::size_t at = page.find(empty_element);
    if (at == std::string::npos || page.find(empty_element, at + 1) != std::string::npos)
        return refuse(Origin::named("rollscope.html"),
                      "does not have the one empty place for a fight; `./run web` builds it anew");
    page.insert(at + before_code.size(), code);
    return page;
}

Checked<void> save_page(const std::filesystem::path& path, std::string_view code) {
    return read_web_page()
        .and_then([&](std::string&& page) { return page_with_code(std::move(page), code); })
        .and_then(
            [&](const std::string& page) { return save_file(path, FileKind::exported, page); });
}

std::string_view code_in_page(std::string_view page) {
    const std::size_t at = page.find(before_code);
    if (at == std::string_view::npos) return {};
    page.remove_prefix(at + before_code.size());
    return page.substr(0, page.find('"'));
}

} // namespace rollscope
