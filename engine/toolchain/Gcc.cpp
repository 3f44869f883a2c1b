#include "toolchain/Gcc.h"

namespace ringside {

int gccVersion(const Builder& builder) {
    return builder.run({{}, {{"gcc", "-dumpversion"}}, {}}).messages.section(u'.', 0, 0).toInt();
}

QStringList debugFlags() {
    return {"-g", "-fsanitize=address,undefined"};
}

QStringList c23Flags() {
    return {"-std=gnu2x", "-include", "stdbool.h"};
}

} // namespace ringside
