#include "toolchain/languages/Language.h"

#include "toolchain/BuildSteps.h"
#include "toolchain/languages/Binaries.h"
#include "toolchain/languages/CAndCpp.h"
#include "toolchain/languages/CSharp.h"
#include "toolchain/languages/Go.h"
#include "toolchain/languages/Java.h"
#include "toolchain/languages/JavaScript.h"
#include "toolchain/languages/Python.h"
#include "toolchain/languages/Rust.h"
#include "toolchain/languages/Script.h"

namespace ringside {

const std::vector<Language>& allLanguages() {
    static const std::vector<Language> languages{
        linuxBinaries(), dotNetBinaries(), windowsBinaries(),   javaClasses(),   javaArchive(),
        javaSources(),   cSources(),       cppSources(),        cSharpSources(), goSources(),
        rustSources(),   pythonSources(),  javaScriptSources(), scripts(),
    };
    return languages;
}

const Language* languageOf(const BotFile& file) {
    const auto language =
        std::ranges::find_if(allLanguages(), [&](const Language& candidate) { return candidate.owns(file); });
    return language == allLanguages().end() ? nullptr : &*language;
}

FileTest endingWith(const QStringList& suffixes) {
    return [suffixes](const BotFile& file) { return !pathsEndingWith({file}, suffixes).isEmpty(); };
}

} // namespace ringside
