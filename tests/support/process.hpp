// Running programs from tests, and a folder for the files that they need.
#pragma once

#include "engine/platform/files.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace rollscope::test {

// A new, empty folder that goes when this does.
class Scratch {
public:
    Scratch();

    std::string operator/(std::string_view name) const { return (folder_.path() / name).string(); }
    std::string write(std::string_view name, std::string_view bytes) const; // returns the path
    std::string read(std::string_view name) const;                          // empty if missing

private:
    TemporaryFolder folder_;
};

using Words = std::vector<std::string>;

struct Finished {
    int status = 0; // 128 + N after signal N
    std::string out;
    std::string err;
};

// A program in the background, in a working folder of its own. It is ended with this object.
class Process {
public:
    // Each of `environment` is NAME=VALUE, or NAME alone to unset it.
    explicit Process(Words command, const Words& environment = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    int id() const { return id_; }
    std::string out() const { return folder_.read("out"); }
    std::string err() const { return folder_.read("err"); }
    void signal(int number) const;
    Finished wait();

private:
    Scratch folder_;
    int id_ = 0;
};

// A program from the folder of the tests' own.
std::string built(std::string_view program);

Finished run_rollscope(Words arguments, const Words& environment = {});

} // namespace rollscope::test
