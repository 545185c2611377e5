#define DOCTEST_CONFIG_IMPLEMENT
#include "engine/platform/files.hpp"

#include <doctest/doctest.h>

#include <cstdlib>

namespace {

// Gives each run of a test case a library of its own, which is made only if it is written to.
class LibraryForEachCase : public doctest::IReporter {
public:
    explicit LibraryForEachCase(const doctest::ContextOptions& /*options*/) { renew(); }

    void test_case_start(const doctest::TestCaseData& /*test*/) override { renew(); }
    void test_case_reenter(const doctest::TestCaseData& /*test*/) override { renew(); }

    void report_query(const doctest::QueryData& /*query*/) override {}
    void test_run_start() override {}
    void test_run_end(const doctest::TestRunStats& /*stats*/) override {}
    void test_case_end(const doctest::CurrentTestCaseStats& /*stats*/) override {}
    void test_case_exception(const doctest::TestCaseException& /*exception*/) override {}
    void subcase_start(const doctest::SubcaseSignature& /*subcase*/) override {}
    void subcase_end() override {}
    void log_assert(const doctest::AssertData& /*assertion*/) override {}
    void log_message(const doctest::MessageData& /*message*/) override {}
    void test_case_skipped(const doctest::TestCaseData& /*test*/) override {}

private:
    void renew() {
        ::setenv("ROLLSCOPE_HOME", (folder_.path() / std::to_string(++cases_)).c_str(), 1);
    }

    rollscope::TemporaryFolder folder_ = rollscope::TemporaryFolder::make().value();
    int cases_ = 0;
};

} // namespace

int main(int argc, char** argv) {
    doctest::registerReporter<LibraryForEachCase>("library", 0, false);
    return doctest::Context{argc, argv}.run();
}
