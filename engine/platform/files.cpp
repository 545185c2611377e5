#include "engine/platform/files.hpp"

#include "engine/base/stopping.hpp"
#include "engine/base/text.hpp"
#include "engine/platform/signals.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <optional>
#include <random>
#include <thread>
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

constexpr std::size_t piece_bytes = 1 << 16;

struct CloseStream {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using CStream = std::unique_ptr<std::FILE, CloseStream>;

// Through C's streams, which alone can be made of a descriptor.
std::error_code write_all(const CStream& file, std::string_view bytes) {
    if (!file) return last_error();
    while (!bytes.empty()) {
        if (EndingDelay::is_awaited()) return std::make_error_code(std::errc::interrupted);
        const std::string_view piece = bytes.substr(0, piece_bytes);
        if (std::fwrite(piece.data(), 1, piece.size(), file.get()) < piece.size())
            return last_error();
        bytes.remove_prefix(piece.size());
    }
    return std::fflush(file.get()) == 0 ? std::error_code{} : last_error();
}

// It is given the file both open and by name.
using FileFiller = std::function<std::error_code(const CStream&, const fs::path&)>;

struct RemovalAtEnd {
    const fs::path& file;

    ~RemovalAtEnd() {
        std::error_code ignored;
        fs::remove(file, ignored);
    }
};

// Writes a draft beside the target, then renames it.
std::error_code put_in_place(const fs::path& target, const FileFiller& fill, fs::file_status old) {
    const EndingDelay delay;
    const fs::path draft = target.parent_path() / fmt::format(".{}.tmp", unique_name());
    const CStream file{std::fopen(draft.c_str(), "wxe")};
    if (!file) return last_error();
    const RemovalAtEnd removal{draft}; // it finds nothing once the draft is renamed
    std::error_code ignored;
    if (fs::exists(old)) fs::permissions(draft, old.permissions() & fs::perms::all, ignored);
    std::error_code error = fill(file, draft);
    // Without this, a power cut just after the rename could leave an empty file.
    if (!error && ::fsync(::fileno(file.get())) != 0) error = last_error();
    if (!error) fs::rename(draft, target, error);
    return error;
}

// Of a name in the folder of this program's open files, to which /dev/stdout leads.
std::optional<int> own_descriptor(const fs::path& path) {
    std::error_code missing;
    if (!fs::equivalent(path.parent_path(), "/proc/self/fd", missing)) return std::nullopt;
    return std::stoi(path.filename().string());
}

std::error_code save(fs::path path, const FileFiller& fill) {
    std::error_code error;
    const fs::file_status old = fs::status(path, error);
    if (!fs::status_known(old)) return error; // such as links that go in a circle
    // Link by link, since the last may lead to a file that is not there yet.
    for (; fs::is_symlink(path, error); path = path.parent_path() / fs::read_symlink(path, error)) {
        if (const auto descriptor = own_descriptor(path)) {
            std::fflush(stdout); // what was printed comes first
            return fill(CStream{::fdopen(::dup(*descriptor), "w")}, path);
        }
    }
    if (!fs::exists(old)) return put_in_place(path, fill, old);
    // It is opened in any case, since a rename would go through even where it is read-only.
    const CStream file{std::fopen(path.c_str(), "ae")};
    return file && fs::is_regular_file(old) ? put_in_place(path, fill, old) : fill(file, path);
}

FileKeeper file_keeper;
std::function<void()> file_fetcher;

Checked<void> keep(const fs::path& path) {
    return file_keeper ? file_keeper(path) : Checked<void>{};
}

Checked<void> read_stream(std::FILE* stream, const fs::path& name, const TakePiece& take) {
    std::string buffer(piece_bytes, '\0');
    while (std::feof(stream) == 0) {
        stop_point();
        const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), stream);
        if (std::ferror(stream) != 0) return failure(name, "read", last_error());
        if (auto taken = take({buffer.data(), count}); !taken) return taken;
    }
    return {};
}

} // namespace

Checked<void> read_pieces(const fs::path& path, const TakePiece& take) {
    const CStream file{std::fopen(path.c_str(), "re")};
    return file ? read_stream(file.get(), path, take) : failure(path, "read", last_error());
}

// Not by the name /dev/stdin, which cannot be opened for a socket.
Checked<void> read_standard_input(const TakePiece& take) {
    return read_stream(stdin, "standard input", take);
}

Checked<std::string> read_file(const fs::path& path, std::size_t max_bytes, std::string_view kind) {
    const auto too_large = [&] {
        return refuse(Origin::named(path.string()),
                      fmt::format("is over the limit of {} MiB for {}", max_bytes >> 20, kind));
    };
    std::error_code unknown;
    std::string bytes;
    if (const auto size = fs::file_size(path, unknown); !unknown) {
        if (size > max_bytes) return too_large();
        bytes.reserve(size);
    }
    // A pipe or a device has no size, so the limit is also checked on the way.
    const auto append = [&](std::string_view piece) -> Checked<void> {
        if (bytes.size() + piece.size() > max_bytes) return too_large();
        bytes += piece;
        return {};
    };
    return read_pieces(path, append).transform([&] { return std::move(bytes); });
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
    const auto fill = [&](const CStream& file, const fs::path&) { return write_all(file, bytes); };
    if (const std::error_code error = save(path, fill)) return failure(path, "written", error);
    return keep(path);
}

Checked<void> write_file_by(const fs::path& path,
                            const std::function<Checked<void>(const fs::path&)>& write) {
    Checked<void> written;
    const std::error_code error = save(path, [&](const CStream&, const fs::path& file) {
        written = write(file);
        return written ? std::error_code{} : std::make_error_code(std::errc::operation_canceled);
    });
    if (error && written) return failure(path, "written", error);
    return written.and_then([&] { return keep(path); });
}

Checked<void> remove_file(const fs::path& path) {
    std::error_code error;
    fs::remove(path, error);
    return error ? failure(path, "removed", error) : keep(path);
}

Checked<void> make_folder(const fs::path& path) {
    std::error_code error;
    fs::create_directories(path, error);
    return error ? failure(path, "made", error) : Checked<void>{};
}

void set_file_keeper(FileKeeper keeper, std::function<void()> fetch) {
    file_keeper = std::move(keeper);
    file_fetcher = std::move(fetch);
}

void fetch_kept_files() {
    if (file_fetcher) file_fetcher();
}

Checked<FolderLock> FolderLock::take(const fs::path& folder) {
    using namespace std::chrono_literals;
    // A file, since over a network only what is open for writing can be locked.
    const fs::path file = folder / ".lock";
    FolderLock lock{::open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)};
    if (lock.descriptor_ < 0) return failure(folder, "written", last_error());
    // Any other error is of a system that has no locks, where it is best to go on without one.
    for (auto waited = 0ms;
         ::flock(lock.descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK; waited += 5ms) {
        if (waited > 20s)
            return refuse(Origin::named(folder.string()),
                          "is in use by another program; try again");
        std::this_thread::sleep_for(5ms);
    }
    return lock;
}

FolderLock::FolderLock(FolderLock&& other) noexcept
    : descriptor_(std::exchange(other.descriptor_, -1)) {}

FolderLock::~FolderLock() {
    if (descriptor_ >= 0) ::close(descriptor_);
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
