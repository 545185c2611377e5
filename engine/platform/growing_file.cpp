#include "engine/platform/growing_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <tuple>
#include <utility>

namespace rollscope {
namespace {

bool leads_to_standard_output(const std::filesystem::path& path) {
    struct stat named{};
    struct stat output{};
    return ::stat(path.c_str(), &named) == 0 && ::fstat(STDOUT_FILENO, &output) == 0 &&
           named.st_dev == output.st_dev && named.st_ino == output.st_ino;
}

} // namespace

Checked<GrowingFile> GrowingFile::start(const std::filesystem::path& path) {
    GrowingFile file;
    file.name_ = path.string();
    file.is_standard_output_ = leads_to_standard_output(path);
    file.descriptor_ = file.is_standard_output_
                           ? ::dup(STDOUT_FILENO)
                           : ::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (file.descriptor_ < 0) return file.failure(errno);
    return file;
}

GrowingFile::GrowingFile(GrowingFile&& other) noexcept
    : name_(std::move(other.name_)), descriptor_(std::exchange(other.descriptor_, -1)),
      is_standard_output_(other.is_standard_output_), size_(other.size_) {}

GrowingFile::~GrowingFile() {
    if (descriptor_ >= 0) ::close(descriptor_);
}

Checked<void> GrowingFile::append(std::string_view bytes) {
    for (std::string_view rest = bytes; !rest.empty();) {
        const auto written = ::write(descriptor_, rest.data(), rest.size());
        if (written >= 0) {
            rest.remove_prefix(static_cast<std::size_t>(written));
        } else if (const int error = errno; error != EINTR) {
            if (!is_standard_output_) std::ignore = ::ftruncate(descriptor_, size_);
            return failure(error);
        }
    }
    size_ += std::ssize(bytes);
    return {};
}

std::unexpected<Problems> GrowingFile::failure(int error) const {
    return refuse(Origin::named(name_),
                  "cannot be written: " + std::generic_category().message(error));
}

} // namespace rollscope
