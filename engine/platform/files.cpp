#include "engine/platform/files.hpp"

#include "engine/base/text.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <random>
#include <utility>

namespace rollscope {
namespace {

namespace fs = std::filesystem;

// A stream says only that it failed, and leaves the reason here.
std::error_code last_error() { return {errno, std::generic_category()}; }

std::unexpected<Problems> failure(const fs::path& path, std::string_view verb,
                                  std::error_code error) {
    return refuse(Origin::named(path.string()),
                  fmt::format("cannot be {}: {}", verb, error.message()));
}

std::string unique_name() {
    std::random_device random;
    return fmt::format("rollscope-{:08x}{:08x}", random(), random());
}

std::error_code write_and_close(std::ofstream file, std::string_view bytes) {
    if (!file) return last_error();
    file << bytes;
    file.close();
    return file ? std::error_code{} : last_error();
}

// Without this, a power cut just after the rename could leave an empty file. Streams cannot do it.
std::error_code flush_to_disk(const fs::path& path) {
    const int file = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
    if (file < 0) return last_error();
    const std::error_code error = ::fsync(file) == 0 ? std::error_code{} : last_error();
    ::close(file);
    return error;
}

using FileFiller = std::function<std::error_code(const fs::path&)>;

// Writes a draft beside the target, then renames it.
std::error_code put_in_place(const fs::path& target, const FileFiller& fill, fs::file_status old) {
    const fs::path draft = target.parent_path() / fmt::format(".{}.tmp", unique_name());
    if (!std::ofstream{draft, std::ios::noreplace}) return last_error();
    std::error_code ignored;
    if (fs::exists(old)) fs::permissions(draft, old.permissions() & fs::perms::all, ignored);
    std::error_code error = fill(draft);
    if (!error) error = flush_to_disk(draft);
    if (!error) fs::rename(draft, target, error);
    if (error) fs::remove(draft, ignored);
    return error;
}

std::error_code save(const fs::path& path, const FileFiller& fill) {
    std::error_code error;
    const fs::file_status old = fs::status(path, error);
    if (!fs::exists(old)) return put_in_place(path, fill, old);
    // A pipe or a device cannot be replaced, only written to.
    if (!fs::is_regular_file(old)) return fill(path);
    // A rename would go through even where the file is read-only.
    if (!std::ofstream{path, std::ios::app}) return last_error();
    const fs::path target = fs::canonical(path, error); // keeps a link a link
    return error ? error : put_in_place(target, fill, old);
}

} // namespace

Checked<std::string> read_file(const fs::path& path, std::size_t max_bytes, std::string_view kind) {
    const auto too_large = [&] {
        return refuse(Origin::named(path.string()),
                      fmt::format("is over the limit of {} MiB for {}", max_bytes >> 20, kind));
    };
    std::error_code unknown;
    if (fs::is_directory(path, unknown))
        return failure(path, "read", std::make_error_code(std::errc::is_a_directory));
    std::string bytes;
    if (const auto size = fs::file_size(path, unknown); !unknown) {
        if (size > max_bytes) return too_large();
        bytes.reserve(size);
    }
    // A pipe or a device has no size, so the limit is also checked on the way.
    std::string buffer(1 << 16, '\0');
    std::ifstream file{path, std::ios::binary};
    while (file) {
        const auto count =
            static_cast<std::size_t>(file.read(buffer.data(), std::ssize(buffer)).gcount());
        if (bytes.size() + count > max_bytes) return too_large();
        bytes.append(buffer, 0, count);
    }
    if (!file.eof()) return failure(path, "read", last_error());
    return bytes;
}

Checked<std::string_view> as_utf8(std::string_view bytes, const Origin& file) {
    if (bytes.starts_with("\uFEFF")) bytes.remove_prefix(3);
    // UTF-16 of plain letters is valid UTF-8, with a zero in every other byte.
    const auto sound = [](std::string_view text) { return is_utf8(text) && !text.contains('\0'); };
    if (sound(bytes)) return bytes;
    const auto lines = split(bytes, '\n');
    const auto line = 1 + (std::ranges::find_if_not(lines, sound) - lines.begin());
    return refuse({file.source, static_cast<std::uint32_t>(line)},
                  "the file is not valid UTF-8, as this line shows; save it as UTF-8");
}

Checked<std::string> read_text(const fs::path& path, std::size_t max_bytes, std::string_view kind) {
    return read_file(path, max_bytes, kind).and_then([&](const std::string& bytes) {
        return as_utf8(bytes, Origin::named(path.string())).transform([](std::string_view text) {
            return std::string{text};
        });
    });
}

Checked<void> write_file(const fs::path& path, std::string_view bytes) {
    const auto fill = [&](const fs::path& file) {
        return write_and_close(std::ofstream{file, std::ios::binary}, bytes);
    };
    if (const std::error_code error = save(path, fill)) return failure(path, "written", error);
    return {};
}

Checked<void> write_file_by(const fs::path& path,
                            const std::function<Checked<void>(const fs::path&)>& write) {
    Checked<void> written;
    const std::error_code error = save(path, [&](const fs::path& file) {
        written = write(file);
        return written ? std::error_code{} : std::make_error_code(std::errc::operation_canceled);
    });
    if (error && written) return failure(path, "written", error);
    return written;
}

std::vector<fs::path> files_in(const fs::path& folder, std::string_view extension) {
    std::vector<fs::path> files;
    std::error_code missing;
    for (const auto& entry : fs::directory_iterator{folder, missing})
        if (entry.path().extension() == extension) files.push_back(entry.path());
    std::ranges::sort(files);
    return files;
}

Checked<TemporaryFolder> TemporaryFolder::make() {
    std::error_code error;
    const fs::path path = fs::temp_directory_path(error) / unique_name();
    if (error || !fs::create_directory(path, error))
        return refuse({}, "a temporary folder cannot be made: " + error.message());
    fs::permissions(path, fs::perms::owner_all, error);
    return TemporaryFolder{path};
}

TemporaryFolder::TemporaryFolder(fs::path path) : path_(std::move(path)) {}

TemporaryFolder::TemporaryFolder(TemporaryFolder&& other) noexcept
    : path_(std::exchange(other.path_, {})) {}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    if (!path_.empty()) fs::remove_all(path_, ignored);
}

} // namespace rollscope
