// The real window on a display of its own, worked with a real keyboard and mouse.
#pragma once

#include "tests/support/display.hpp"
#include "tests/support/fights.hpp"
#include "tests/support/process.hpp"

namespace rollscope::test {

struct Point {
    int x = 0;
    int y = 0;
};

// Filling in triangles with no graphics card takes five times as long as all the rest of a test.
enum class Pixels : bool { skipped, drawn };

class Driver {
public:
    // `arguments` follow `rollscope view`. Preferences are kept in `home`.
    Driver(Words arguments, const Scratch& home, Pixels pixels = Pixels::skipped,
           std::string display_setting = display());

    // The window's state once `holds` is true of it. The test fails if that never happens.
    Value await(const std::function<bool(const Value&)>& holds) const;
    Value await(std::string_view key, const Value& wanted) const;

    // A point of the control's box, by shares of its size. It waits for the control to show.
    Point point_of(const std::string& id, double across = 0.5, double down = 0.5) const;

    // Each returns once the window has drawn the result.
    void key(const std::string& keys) const;
    void type(const std::string& text) const;
    void move(Point to) const;
    void click(const std::string& id, int button = 1) const;
    void drag(Point from, Point to, int button = 1) const;

    Value state() const;
    Finished close();

private:
    void send(Words command) const;

    std::string display_;
    Scratch folder_;
    Process viewer_;
};

} // namespace rollscope::test
