cmake_minimum_required(VERSION 3.16)
project(example LANGUAGES CXX)

find_package(rollscope 1 CONFIG REQUIRED)
add_executable(example main.cpp)
target_link_libraries(example PRIVATE rollscope::engine)
