from django.core.management import call_command


def test_the_migrations_match_the_models(db):
    call_command("makemigrations", check=True, dry_run=True)


def test_the_schema_is_valid_and_complete(tmp_path):
    call_command("spectacular", validate=True, fail_on_warn=True, file=tmp_path / "schema.yaml")


def test_the_reference_page_has_every_route_of_the_schema(client, db):
    page = client.get("/api/").text
    paths = client.get("/api/v1/schema/").json()["paths"]
    assert "/api/v1/games/{id}/actions/" in paths
    assert all(path in page for path in paths)


def test_an_unknown_page_is_in_the_sites_own_style(client, db):
    reply = client.get("/nowhere/")
    assert reply.status_code == 404
    assert "Back to the table" in reply.text
