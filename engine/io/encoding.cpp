#include "engine/io/encoding.hpp"

#include "engine/core/text.hpp"

#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>

namespace rollscope {
namespace {

using namespace std::string_view_literals;

struct Encoding {
    std::string_view mark;
    const char* name;
};

Encoding encoding_of(std::string_view bytes) {
    for (const Encoding& marked : {Encoding{"\xEF\xBB\xBF", "UTF-8"},
                                   {"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                   {"\xFF\xFE", "UTF-16LE"},
                                   {"\xFE\xFF", "UTF-16BE"}})
        if (bytes.starts_with(marked.mark)) return marked;
    // A scenario begins with an ASCII character, half of which is a zero in UTF-16.
    if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0))
        return {"", bytes[0] == 0 ? "UTF-16BE" : "UTF-16LE"};
    // UTF-8's accented letters are no likely text in Windows-1252, so a file that has one is UTF-8.
    const auto accented = [](char first, char second) {
        return first == '\xC3' && (second & 0xC0) == 0x80;
    };
    const bool utf8 = is_utf8(bytes) || std::ranges::adjacent_find(bytes, accented) != bytes.end();
    return {"", utf8 ? "UTF-8" : "WINDOWS-1252"};
}

std::string with_line_feeds(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    for (std::size_t at = 0; at < text.size(); ++at)
        if (!text.substr(at).starts_with("\r\n")) plain += text[at] == '\r' ? '\n' : text[at];
    return plain;
}

} // namespace

Checked<std::string> decoded(std::string_view bytes, const Origin& file) {
    const auto [mark, name] = encoding_of(bytes);
    std::string input{bytes.substr(mark.size())};
    if (name == "UTF-8"sv && is_utf8(input)) return with_line_feeds(input);

    iconv_t converter = iconv_open("UTF-8", name);
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        return refuse(file,
                      fmt::format("this system cannot read {}; save the file as UTF-8", name));
    std::string output(3 * input.size(), 0);
    char* from = input.data();
    char* to = output.data();
    std::size_t unread = input.size();
    std::size_t room = output.size();
    iconv(converter, &from, &unread, &to, &room);
    iconv_close(converter);
    output = with_line_feeds({output.data(), to});
    if (unread == 0) return output;
    return refuse(
        {file.source, static_cast<std::uint32_t>(1 + std::ranges::count(output, '\n'))},
        fmt::format("this line is not valid {}; save the file as UTF-8",
                    mark.empty() && name == "WINDOWS-1252"sv ? "UTF-8 or Windows-1252" : name));
}

} // namespace rollscope
