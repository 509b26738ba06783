import { schoolApi } from "../api/school";
import { useLoaded } from "../api/use_loaded";
import { PageTitle } from "../widgets/layout";
import { Pending } from "../widgets/notice";
import { worded } from "../words/format";
import { useSchoolWords } from "../words/school";
import { RetentionCard } from "./retention_card";
import { TeachersCard } from "./teachers_card";

export function SchoolPage() {
  const words = useSchoolWords();
  const teachers = useLoaded(schoolApi.teachers, []);
  const settings = useLoaded(schoolApi.settings, []);
  return (
    <main class="page">
      <div>
        <PageTitle>{words.school.title}</PageTitle>
        <p class="aside">{words.school.lead}</p>
      </div>
      {teachers.value && settings.value ? (
        <div class="school-columns">
          <TeachersCard teachers={teachers.value} onChanged={teachers.replace} />
          <RetentionCard saved={settings.value.retention_days} onSaved={settings.replace} />
        </div>
      ) : (
        <Pending problem={worded(teachers.problem ?? settings.problem, words)} />
      )}
    </main>
  );
}
