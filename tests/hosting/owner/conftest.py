import pytest
from django.test import Client

from tests.accounts.people import PASSWORD, make_account, sign_in, submit


@pytest.fixture
def owner(db):
    client = Client()
    client.user = make_account("Olive", is_staff=True, is_superuser=True)
    sign_in(client, "Olive")
    submit(client, "/accounts/reauthenticate/", {"password": PASSWORD})
    return client
