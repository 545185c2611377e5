// Reading and writing whole files.
#pragma once

#include "engine/base/problem.hpp"

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace rollscope {

// `kind` names the file in the refusal of one over `max_bytes`: "a scenario".
Checked<std::string> read_file(const std::filesystem::path& path, std::size_t max_bytes,
                               std::string_view kind);

// Hands over a file or a stream piece by piece, until it ends or `take` refuses.
using TakePiece = std::function<Checked<void>(std::string_view)>;
Checked<void> read_pieces(const std::filesystem::path& path, const TakePiece& take);
Checked<void> read_standard_input(const TakePiece& take);

// Without its byte-order mark. Text in any other encoding is refused, never guessed at.
Checked<std::string_view> as_utf8(std::string_view bytes, const Origin& file);
Checked<std::string> read_text(const std::filesystem::path& path, std::size_t max_bytes,
                               std::string_view kind);

// All or nothing: on any failure the old file stays whole. A link stays a link. A pipe, a device or
// a stream of this program's, such as /dev/stdout, is written to where it stands.
Checked<void> write_file(const std::filesystem::path& path, std::string_view bytes);

// The same for a file that another program makes. `write` is given the path of the draft.
Checked<void>
write_file_by(const std::filesystem::path& path,
              const std::function<Checked<void>(const std::filesystem::path&)>& write);

Checked<void> remove_file(const std::filesystem::path& path);
Checked<void> make_folder(const std::filesystem::path& path); // and those above it

// In a browser a file lasts no longer than the page. So the shell names a function that is given
// each file once it is written or removed, to store it or hand it to the user. If that fails, the
// write has. Other tabs share the storage, and `fetch` makes the page's files what they are there.
using FileKeeper = std::function<Checked<void>(const std::filesystem::path&)>;
void set_file_keeper(FileKeeper keeper, std::function<void()> fetch = {});
void fetch_kept_files();

// While one lives, any other that is asked for that folder waits, in this program or another.
class FolderLock {
public:
    static Checked<FolderLock> take(const std::filesystem::path& folder);

    FolderLock(FolderLock&& other) noexcept;
    FolderLock& operator=(FolderLock&&) = delete;
    ~FolderLock();

private:
    explicit FolderLock(int descriptor) : descriptor_(descriptor) {}

    int descriptor_;
};

// The files in a folder that have this ending, sorted; none if the folder is missing.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder,
                                            std::string_view extension);

// A new, empty folder that only this user can enter. It goes, with all in it, when this does.
class TemporaryFolder {
public:
    static Checked<TemporaryFolder> make();

    TemporaryFolder(TemporaryFolder&& other) noexcept;
    TemporaryFolder& operator=(TemporaryFolder&&) = delete;
    ~TemporaryFolder();

    const std::filesystem::path& path() const { return path_; }

private:
    explicit TemporaryFolder(std::filesystem::path path);

    std::filesystem::path path_;
};

} // namespace rollscope
