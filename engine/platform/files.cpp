#include "engine/platform/files.hpp"

#include "engine/base/text.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <link.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>

namespace rollscope {
namespace {

namespace fs = std::filesystem;

std::unexpected<Problems> failure(const fs::path& path, std::string_view verb, int error) {
    return refuse(Origin::named(path.string()),
                  fmt::format("cannot be {}: {}", verb, std::strerror(error)));
}

// Writes, syncs and closes; returns errno or 0.
int write_and_close(int file, std::string_view bytes, bool sync) {
    int error = 0;
    while (!bytes.empty() && error == 0) {
        const ssize_t written = ::write(file, bytes.data(), bytes.size());
        if (written >= 0)
            bytes.remove_prefix(static_cast<std::size_t>(written));
        else if (errno != EINTR)
            error = errno;
    }
    if (error == 0 && sync && ::fsync(file) != 0) error = errno;
    if (::close(file) != 0 && error == 0) error = errno;
    return error;
}

} // namespace

Checked<std::string> read_file(const fs::path& path, std::size_t max_bytes, std::string_view kind) {
    const auto too_large = [&] {
        return refuse(Origin::named(path.string()),
                      fmt::format("is over the limit of {} MiB for {}", max_bytes >> 20, kind));
    };
    std::string bytes;
    std::error_code no_size;
    if (const auto size = fs::file_size(path, no_size); !no_size) {
        if (size > max_bytes) return too_large();
        bytes.reserve(size);
    }
    const int file = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (file < 0) return failure(path, "read", errno);

    std::array<char, 1 << 16> buffer{};
    ssize_t count = 0;
    while ((count = ::read(file, buffer.data(), buffer.size())) > 0) {
        if (bytes.size() + static_cast<std::size_t>(count) > max_bytes) break;
        bytes.append(buffer.data(), static_cast<std::size_t>(count));
    }
    const int error = count < 0 ? errno : 0;
    ::close(file);
    if (error != 0) return failure(path, "read", error);
    if (count > 0) return too_large();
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
    struct stat old{};
    const bool exists = ::stat(path.c_str(), &old) == 0;
    if (exists && ::access(path.c_str(), W_OK) != 0) return failure(path, "written", errno);

    // A pipe or a device cannot be replaced, only written to.
    if (exists && !S_ISREG(old.st_mode)) {
        const int file = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
        const int error = file < 0 ? errno : write_and_close(file, bytes, false);
        if (error != 0) return failure(path, "written", error);
        return {};
    }

    std::error_code ignored;
    const fs::path target = exists ? fs::canonical(path, ignored) : path; // keeps a link a link
    const fs::path draft = target.parent_path() / fmt::format(".rollscope-{}.tmp", ::gettid());
    const int file = ::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0) return failure(path, "written", errno);
    if (exists) ::fchmod(file, old.st_mode & 0777);
    int error = write_and_close(file, bytes, true);
    if (error == 0 && ::rename(draft.c_str(), target.c_str()) != 0) error = errno;
    if (error == 0) return {};
    ::unlink(draft.c_str());
    return failure(path, "written", error);
}

std::vector<fs::path> files_in(const fs::path& folder, std::string_view extension) {
    std::vector<fs::path> files;
    std::error_code missing;
    for (const auto& entry : fs::directory_iterator{folder, missing})
        if (entry.path().extension() == extension) files.push_back(entry.path());
    std::ranges::sort(files);
    return files;
}

fs::path program_dir() {
    std::error_code unknown;
    return fs::read_symlink("/proc/self/exe", unknown).parent_path();
}

fs::path data_dir() {
    if (const char* chosen = std::getenv("ROLLSCOPE_DATA")) return chosen;
    // This code is in bin/PROGRAM, or in lib/librollscope.so, which then has a name here.
    Dl_info symbol{};
    link_map* object = nullptr;
    ::dladdr1(reinterpret_cast<void*>(&data_dir), &symbol, reinterpret_cast<void**>(&object),
              RTLD_DL_LINKMAP);
    std::error_code unknown;
    const fs::path folder = object && *object->l_name != 0
                                ? fs::canonical(object->l_name, unknown).parent_path()
                                : program_dir();
    return folder.parent_path() / "share" / "rollscope";
}

} // namespace rollscope
