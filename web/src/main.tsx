document.title = "Capetable";
