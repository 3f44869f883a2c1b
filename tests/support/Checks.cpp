#include "support/Checks.h"

#include <atomic>

namespace ringside::test {
namespace {

std::atomic<int> checkCount = 0;

} // namespace

void require(bool hasPassed) {
    ++checkCount;
    if (!hasPassed)
        throw TestFailed();
}

int checksSoFar() {
    return checkCount;
}

bool containsPart(const QString& text, const QString& part) {
    return !part.isEmpty() && text.contains(part);
}

bool containsPart(const QString& text, const QRegularExpression& part) {
    return !part.pattern().isEmpty() && text.contains(part);
}

} // namespace ringside::test
