// Whatever a file holds, each question that comes of it can be stored, shown and answered rightly.
#include "common/questions/answer_key.hpp"
#include "common/questions/desk.hpp"
#include "server/import/import.hpp"
#include "tests/fixtures/banks.hpp"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace chalkade;
    const Result<ImportReport> report = import_questions(as_text({data, size}), "questions.txt");
    if (!report) {
        return 0;
    }
    if (report_json(*report).empty() || !decode_bank(encode_bank(report->bank))) {
        std::abort();
    }
    for (const Question& question : report->bank.questions) {
        const IndexedBank bank(test::bank_of({question}));
        Desk desk;
        desk.follow(QuestionRequest{1, 1}, bank, 0);
        AnswerKey key;
        key.add(desk.asked.value().question);
        const Result<GradedTry> graded =
            desk.grade(key.look_up(*desk.card(bank.bank(), 0)).value(), 0);
        if (!graded || !graded->attempt.correct) {
            std::abort();
        }
    }
    return 0;
}
