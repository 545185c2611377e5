rollscope_game(brawl SOURCES game.cpp RULES rules.cpp)
rollscope_test(brawl test rollscope::brawl)
