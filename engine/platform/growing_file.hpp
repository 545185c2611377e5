// A file that is written bit by bit, so that another program can read it while it grows.
#pragma once

#include "engine/base/problem.hpp"

#include <filesystem>
#include <string_view>

namespace rollscope {

class GrowingFile {
public:
    // A file that is there is emptied. Standard output, by any name, goes on where it stands.
    static Checked<GrowingFile> start(const std::filesystem::path& path);

    GrowingFile(GrowingFile&& other) noexcept;
    GrowingFile& operator=(GrowingFile&&) = delete;
    ~GrowingFile();

    // After a failure, such as a full disk, a file keeps no part of these bytes.
    Checked<void> append(std::string_view bytes);

    bool is_standard_output() const { return is_standard_output_; }

private:
    GrowingFile() = default;

    std::unexpected<Problems> failure(int error) const;

    std::string name_;
    int descriptor_ = -1;
    bool is_standard_output_ = false;
    std::int64_t size_ = 0;
};

} // namespace rollscope
