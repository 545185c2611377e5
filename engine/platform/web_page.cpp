#include "engine/platform/web_page.hpp"

#include "engine/platform/files.hpp"
#include "engine/platform/paths.hpp"

namespace rollscope {

Checked<std::string> read_web_page() {
    const std::filesystem::path page = data_dir() / "rollscope.html";
    if (std::error_code unreadable; !std::filesystem::exists(page, unreadable))
        return refuse(Origin::named(page.string()),
                      "is missing, and a page is made from it. `./run web` in Rollscope's sources "
                      "builds it; for an installation, copy build/web/rollscope.html to this path");
    return read_file(page, limit::page_bytes, "a page");
}

} // namespace rollscope
