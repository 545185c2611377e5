// A program outside the project, built against the installed library.
#include <rollscope/engine.hpp>

#include <exception>
#include <iostream>

int main() {
    using namespace rollscope::engine;
    const Scenario duel = Scenario::load("sxs-duel", {"rules.stage=false"});
    std::cout << duel.odds(500).json << '\n' << duel.play(42).replay();
    if (duel.measure("rounds", 50).mean < 1) return 1;
    try {
        Scenario::parse("format = 2\ngame = 'chess'");
    } catch (const Error& error) {
        std::cerr << error.what() << '\n';
    }
    return std::uncaught_exceptions(); // 0, unless the library counts exceptions apart from us
}
