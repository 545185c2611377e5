#include "engine/formats/assets.hpp"

#include "engine/base/types.hpp"
#include "engine/formats/toml.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/paths.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <bit>
#include <utility>

namespace rollscope {
namespace {

namespace fs = std::filesystem;

// A parsed copy is a checksum, then each value as its kind, line, column and content. Numbers take
// seven bits a byte, the lowest first, so a copy suits any processor.
enum class PackedKind : std::uint8_t { flag, number, text, list, table };

constexpr std::uint64_t packing_version = 1;
constexpr std::size_t checksum_size = 16;

std::string checksum(std::string_view text, std::string_view packed) {
    const auto of_text = XXH3_64bits_withSeed(text.data(), text.size(), packing_version);
    return fmt::format("{:016x}", XXH3_64bits_withSeed(packed.data(), packed.size(), of_text));
}

fs::path parsed_copy_of(const fs::path& file, const fs::path& data) {
    return (data / "parsed" / file.lexically_relative(data / "assets")).replace_extension(".bin");
}

void pack_number(std::string& out, std::uint64_t number) {
    for (; number >= 0x80; number >>= 7) out += static_cast<char>(number | 0x80);
    out += static_cast<char>(number);
}

void pack_text(std::string& out, std::string_view text) {
    pack_number(out, text.size());
    out += text;
}

void pack(std::string& out, const Value& value) {
    const auto begin = [&](PackedKind kind, std::uint64_t content) {
        for (const std::uint64_t number : std::initializer_list<std::uint64_t>{
                 index(kind), value.origin().line, value.origin().column, content})
            pack_number(out, number);
    };
    if (value.is_flag()) begin(PackedKind::flag, value.flag() ? 1 : 0);
    if (value.is_number()) begin(PackedKind::number, std::bit_cast<std::uint64_t>(value.number()));
    if (value.is_text()) begin(PackedKind::text, value.text().size());
    if (value.is_list()) begin(PackedKind::list, value.items().size());
    if (value.is_table()) begin(PackedKind::table, value.members().size());
    out += value.text();
    for (const Value& item : value.items()) pack(out, item);
    for (const Member& member : value.members()) {
        pack_text(out, member.key);
        pack(out, member.value);
    }
}

// Of bytes whose checksum is right.
class Unpacker {
public:
    Unpacker(std::string_view packed, Origin file) : rest_(packed), file_(std::move(file)) {}

    Value value() {
        const auto kind = static_cast<PackedKind>(number());
        Origin origin = file_;
        origin.line = static_cast<std::uint32_t>(number());
        origin.column = static_cast<std::uint32_t>(number());
        return std::move(content(kind, number()).from(std::move(origin)));
    }

private:
    Value content(PackedKind kind, std::uint64_t first) {
        switch (kind) {
        case PackedKind::flag: return first != 0;
        case PackedKind::number: return std::bit_cast<double>(first);
        case PackedKind::text: return bytes(first);
        case PackedKind::list: {
            Value::List items(first);
            for (Value& item : items) item = value();
            return items;
        }
        case PackedKind::table: {
            Value::Table members(first);
            for (Member& member : members) member = {std::string{bytes(number())}, value()};
            return members;
        }
        }
        return {};
    }

    std::string_view bytes(std::size_t count) {
        return std::exchange(rest_, rest_.substr(count)).substr(0, count);
    }

    std::uint64_t number() {
        std::uint64_t sum = 0;
        for (int shift = 0;; shift += 7) {
            const std::uint64_t byte = static_cast<unsigned char>(bytes(1).front());
            sum |= (byte & 0x7F) << shift;
            if (byte < 0x80) return sum;
        }
    }

    std::string_view rest_;
    Origin file_;
};

Checked<std::string> text_of_asset(const fs::path& file) {
    return read_text(file, limit::scenario_bytes, "an asset");
}

} // namespace

Checked<Value> read_asset(const fs::path& file, const fs::path& data) {
    return text_of_asset(file).and_then([&](const std::string& text) -> Checked<Value> {
        const std::string copy =
            read_file(parsed_copy_of(file, data), limit::replay_bytes, "an asset").value_or("");
        const auto packed = std::string_view{copy}.substr(std::min(checksum_size, copy.size()));
        if (!copy.starts_with(checksum(text, packed))) return parse_toml(text, file.string());
        return Unpacker{packed, Origin::named(file.string())}.value();
    });
}

Checked<Value> read_asset(const fs::path& file) { return read_asset(file, data_dir()); }

Checked<void> write_parsed_copy(const fs::path& file, const fs::path& data) {
    return text_of_asset(file).and_then([&](const std::string& text) {
        return parse_toml(text, file.string()).and_then([&](const Value& parsed) {
            std::string packed;
            pack(packed, parsed);
            const fs::path copy = parsed_copy_of(file, data);
            std::error_code reported_by_the_write;
            fs::create_directories(copy.parent_path(), reported_by_the_write);
            return write_file(copy, checksum(text, packed) + packed);
        });
    });
}

} // namespace rollscope
