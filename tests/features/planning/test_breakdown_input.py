from pea.core.records import Project


def test_json_in_a_code_fence_does_not_become_a_project_of_that_name(owner):
    fenced = '```json\n[{"title": "Study"}]\n```'
    assert owner.error("goal", "breakdown", "PMP", "--projects", fenced)["code"] == "not_json"
    assert not owner.rows(Project)
